#include <stdio.h>
#include <stdlib.h>
char g[7][7]; int n,m,t,dx,dy; int X[4]={1,-1,0,0},Y[4]={0,0,1,-1};
int dfs(int x,int y,int l){
  if(x==dx&&y==dy) return l==0;
  if(l<=0) return 0;
  for(int k=0;k<4;k++){int a=x+X[k],b=y+Y[k];
    if(g[a][b]!='X'&&a>=1&&a<=n&&b>=1&&b<=m){char c=g[a][b];g[a][b]='X';int r=dfs(a,b,l-1);g[a][b]=c;if(r)return 1;}}
  return 0;}
int main(){ while(scanf("%d %d %d",&n,&m,&t)==3&&n){int sx=0,sy=0;
  /*EARLY*/
  for(int i=1;i<=n;i++)for(int j=1;j<=m;j++){scanf(" %c",&g[i][j]);if(g[i][j]=='S')sx=i,sy=j;if(g[i][j]=='D')dx=i,dy=j;}
  g[sx][sy]='X';
  puts(dfs(sx,sy,t)?"YES":"NO");}
  return 0; }
