#include "stdio.h"
#include "string.h"
#include "stdlib.h"
#define FOR(i,n) for(i=0;i<n;i++)
int n,m,T;char mz[8][8];
int X[64],Y[64],K[64],u[8][8];
const int mv[2][4]={{-1,0,1,0},{0,1,0,-1}};
int ax,ay,bx,by;
int sou(){
   int top=0,x,y;
   memset(u,0,sizeof(u));
   X[0]=ax;Y[0]=ay;K[0]=0;u[ax][ay]=1;
   while(top>=0){
      if(K[top]==4){u[X[top]][Y[top]]=0;top--;continue;}
      x=X[top]+mv[0][K[top]];y=Y[top]+mv[1][K[top]];K[top]++;
      if(x<0||x>=n||y<0||y>=m||u[x][y]||mz[x][y]=='X')continue;
      if(x==bx&&y==by){
		if(top+1==T)return 1;
		continue;
      }
      if(top+1+abs(x-bx)+abs(y-by)>T)continue;
      top++;X[top]=x;Y[top]=y;K[top]=0;u[x][y]=1;
      /* printf("push %d %d\n",x,y); */
   }
   return 0;
}
int main(){
   int i,j,dot;
   for(;;){
	if(scanf("%d%d%d",&n,&m,&T)<3||!n)return 0;
	dot=0;
	FOR(i,n)scanf("%s",mz[i]);
	FOR(i,n)FOR(j,m){
	   if(mz[i][j]=='S')ax=i,ay=j;
	   else if(mz[i][j]=='D')bx=i,by=j;
	   else if(mz[i][j]=='.')++dot;
	}
	if(T>dot+1)printf("NO\n");
	else printf("%s\n",sou()?"YES":"NO");
   }
}
