#include<stdio.h>
#include<stdlib.h>
#include<string.h>
char mp[9][9];
int vis[9][9];
int n,m,t,di,dj,escape;
int dir[4][2]={{0,-1},{0,1},{1,0},{-1,0}};
void dfs(int si,int sj,int cnt)
{
	int i,temp;
	if(si==di&&sj==dj)
	{
		if(cnt==t) escape=1;
		return;
	}
	temp=(t-cnt)-abs(si-di)-abs(sj-dj);
	if(temp<0||temp&1) return;//奇偶剪枝
	for(i=0;i<4;i++)
	{
		int x=si+dir[i][0],y=sj+dir[i][1];
		if(x<1||x>n||y<1||y>m) continue;//越界
		if(mp[x][y]!='X'&&!vis[x][y])
		{
			vis[x][y]=1;
			dfs(x,y,cnt+1);
			if(escape) return;
			vis[x][y]=0;//回溯
		}
	}
}
int main()
{
	int i,j,si,sj,wall;
	while(scanf("%d%d%d",&n,&m,&t)!=EOF)
	{
		if(n==0&&m==0&&t==0) break;
		wall=0;
		for(i=1;i<=n;i++)
		{
			scanf("%s",mp[i]+1);
			for(j=1;j<=m;j++)
			{
				if(mp[i][j]=='S'){si=i;sj=j;}
				else if(mp[i][j]=='D'){di=i;dj=j;}
				else if(mp[i][j]=='X') wall++;
			}
		}
		if(n*m-wall<=t){printf("NO\n");continue;}
		memset(vis,0,sizeof(vis));
		escape=0;
		dfs(si,sj,0);
		if(escape) printf("YES\n");
		else printf("NO\n");
	}
	return 0;
}
