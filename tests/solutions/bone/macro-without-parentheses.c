#include <stdio.h>
#include <string.h>
#define ABS(x) (x)>0?(x):-(x)
char s[10][10];
int T,p,q,yes;
void f(int i,int j,int k)
{
  int r;
  if(yes||s[i][j]=='X'||s[i][j]==0) return;
  if(s[i][j]=='D') { yes=k==T; return; }
  r=T-k-ABS(i-p)-ABS(j-q);
  if(r<0||r%2) return;
  s[i][j]='X';
  f(i,j+1,k+1); f(i+1,j,k+1);
  f(i,j-1,k+1); f(i-1,j,k+1);
  s[i][j]='.';
}
int main()
{
  int n,m,i,j,a=0,b=0,c;
  for(;;)
  {
    if(scanf("%d%d%d",&n,&m,&T)<3||!n) return 0;
    memset(s,0,sizeof s);
    c=yes=0;
    for(i=1;i<=n;i++) for(j=1;j<=m;j++)
    {
      scanf(" %c",&s[i][j]);
      switch(s[i][j])
      {
        case 'S': a=i; b=j; break;
        case 'D': p=i; q=j; c++; break;
        case '.': c++; break;
      }
    }
    if(c>=T) f(a,b,0);
    printf(yes?"YES\n":"NO\n");
  }
}
