#include<stdio.h>
#include<string.h>
#include<iostream>
using namespace std;
#define Abs(a) (a>0?a:-a)
#define MAXN 9
char Map[MAXN][MAXN];
int row,col,Time,x_1,y_1,x_2,y_2;
bool esc;
int dir[8]={0,-1,0,1,1,0,-1,0};
void init(){
    esc=false;
}
void DFS(int x,int y,int now)
{
    if(now==Time){ if(x==x_2&&y==y_2)esc=true; return; }
    if(x==x_2&&y==y_2)return;
    int temp=Time-now-Abs(x-x_2)-Abs(y-y_2);
    //printf("(%d,%d) %d\n",x,y,temp);
    if(temp<0||temp%2!=0)return;
    for(int i=0;i<8&&!esc;i+=2)
    {
		int tx=x+dir[i],ty=y+dir[i+1];
		char old=Map[tx][ty];
		if(old=='.'||old=='D'){
			Map[tx][ty]='X';DFS(tx,ty,now+1);Map[tx][ty]=old;
		}
    }
}
int main()
{
    while(cin>>row>>col>>Time&&(row||col||Time))
    {
        init();
        int blk=0,i,j;
        for(i=1;i<=row;++i)
            for(j=1;j<=col;++j){
                cin>>Map[i][j];
                if(Map[i][j]=='S'){x_1=i;y_1=j;}
                if(Map[i][j]=='D'){x_2=i;y_2=j;}
                blk+=Map[i][j]=='X';
            }
	if(row*col-blk>Time)
	    DFS(x_1,y_1,0);
        if(esc)puts("YES");else puts("NO");
    }
    return 0;
}
