#include<iostream>
#include<cstdio>
#include<cstdlib>
using namespace std;
char map[8][8];
int n,m,time,x0,y0,x1,y1,count;
int move[4][2]={1,0,0,1,-1,0,0,-1};
bool end;
void search(int x,int y,int now)
{
    if(x==x1&&y==y1){ if(now==time) end=true; return; }
    int more=time-now-abs(x-x1)-abs(y-y1);
    if(more<0||more%2) return;
    map[x][y]='X';
    for(int i=0;i<4&&!end;i++)
    {
        int a=x+move[i][0],b=y+move[i][1];
        if(a>=0&&a<n&&b>=0&&b<m&&map[a][b]!='X') search(a,b,now+1);
    }
    map[x][y]='.';
}
int main()
{
    while(cin>>n>>m>>time&&n)
    {
        count=0;
        for(int i=0;i<n;i++)
            for(int j=0;j<m;j++)
            {
                cin>>map[i][j];
                if(map[i][j]=='S') x0=i,y0=j;
                if(map[i][j]=='D') x1=i,y1=j;
                if(map[i][j]!='X') count++;
            }
        end=false;
        if(count>time) search(x0,y0,0);
        cout<<(end?"YES":"NO")<<endl;
    }
    return 0;
}
