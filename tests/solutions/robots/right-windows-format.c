#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static int A[60][60],B[60][60],adj[1400][60],deg[1400],mt[1400],vis[1400];
static int aug(int u){for(int i=0;i<deg[u];i++){int v=adj[u][i];if(vis[v])continue;vis[v]=1;if(!mt[v]||aug(mt[v])){mt[v]=u;return 1;}}return 0;}
static char M[60][60];
static int solve(int n,int m){int a=0,b=0,r=0;
for(int i=0;i<n;i++){int f=0;for(int j=0;j<m;j++){if(M[i][j]=='#')f=0;else if(M[i][j]=='o'){if(!f)f=1,deg[++a]=0;A[i][j]=a;}}}
for(int j=0;j<m;j++){int f=0;for(int i=0;i<n;i++){if(M[i][j]=='#')f=0;else if(M[i][j]=='o'){if(!f)f=1,mt[++b]=0;adj[A[i][j]][deg[A[i][j]]++]=b;}}}
for(int u=1;u<=a;u++){memset(vis,0,sizeof vis);r+=aug(u);}return r;}

int main(){int T,n,m;scanf("%d",&T);
for(int k=1;k<=T;k++){scanf("%d %d",&n,&m);for(int i=0;i<n;i++)scanf("%s",M[i]);
printf("Case :%d\n%I64d\n",k,(long long)solve(n,m));
}
}
