//hdu 1010 dfs+剪枝
#include <iostream>
#include <stdlib.h>
using namespace std;
int road[9][9];   //1表示可以走
int n,m,t;
struct node
{
    int x,y;
}st,ed;
bool dfs(int x,int y,int step)
{
    if(x==ed.x && y==ed.y) return step==t;
    if(step+abs(ed.x-x)+abs(ed.y-y)>t) return false;
    road[x][y]=0;
    bool r=false;
    if(!r && road[x-1][y]) r=dfs(x-1,y,step+1);
    if(!r && road[x+1][y]) r=dfs(x+1,y,step+1);
    if(!r && road[x][y-1]) r=dfs(x,y-1,step+1);
    if(!r && road[x][y+1]) r=dfs(x,y+1,step+1);
    road[x][y]=1;
    return r;
}
int main()
{
    char ch;
    while(cin>>n>>m>>t)
    {
        if(!n) break;
        int sum=0;
        for(int i=1;i<=n;i++)
            for(int j=1;j<=m;j++)
            {
                cin>>ch;
                road[i][j]=(ch!='X');
                sum+=road[i][j];
                if(ch=='S') st.x=i,st.y=j;
                if(ch=='D') ed.x=i,ed.y=j;
            }
        if(sum<=t || (st.x+st.y+ed.x+ed.y+t)%2)
            cout<<"NO"<<endl;
        else if(dfs(st.x,st.y,0))
            cout<<"YES"<<endl;
        else
            cout<<"NO"<<endl;
    }
    return 0;
}
