#include<iostream>
#include<cstring>
#include<cstdlib>
using namespace std;
#define rep(i,a,b) for(int i=a;i<=b;i++)
char mp[10][10];int vis[10][10];
int n,m,t,ex,ey,ok,cnt;
int d[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
void dfs(int x,int y,int s)
{
	if(x==ex&&y==ey){ if(s==t)ok=1; return; }
    int r=t-s-abs(x-ex)-abs(y-ey);
    if(r<0||r&1)return;
	rep(k,0,3){
		int a=x+d[k][0],b=y+d[k][1];
		if(a<1||b<1||a>n||b>m)continue;
		if(mp[a][b]=='X'||vis[a][b])continue;
        vis[a][b]=1;
        //cout<<a<<" "<<b<<" "<<s<<endl;
        dfs(a,b,s+1);
		if(ok)return;
	}
}
int main()
{
    int sx,sy;
	while(cin>>n>>m>>t,n||m||t){
		cnt=ok=0;memset(vis,0,sizeof vis);
		rep(i,1,n)rep(j,1,m){
			cin>>mp[i][j];
			if(mp[i][j]=='S')sx=i,sy=j;
			if(mp[i][j]=='D')ex=i,ey=j;
            if(mp[i][j]=='.')cnt++;
		}
		vis[sx][sy]=1;
		if(cnt+1>=t)dfs(sx,sy,0);
		cout<<(ok?"YES":"NO")<<endl;
	}
	//system("pause");
	return 0;
}
