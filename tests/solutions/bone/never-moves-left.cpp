#include<cstdio>
#include<cstdlib>
#define F(i,n) for(int i=0;i<n;i++)
const int D[4][2]={{1,0},{0,1},{-1,0},{0,1}};
char c[8][8];int n,m,t,X,Y;
inline bool in(int x,int y){return x>=0&&y>=0&&x<n&&y<m&&c[x][y]!='X';}
bool S(int x,int y,int r){
 int h=abs(x-X)+abs(y-Y);
 if(!h)return !r;
 if(h>r||((h^r)&1))return 0;
 c[x][y]='X';
 F(k,4)if(in(x+D[k][0],y+D[k][1])&&S(x+D[k][0],y+D[k][1],r-1))return 1;
 c[x][y]='.';return 0;
}
int main(){
 while(scanf("%d%d%d",&n,&m,&t)>0&&n){
  int x=0,y=0,z=0;
  F(i,n)scanf("%s",c[i]);
  F(i,n)F(j,m){z+=c[i][j]!='X';if(c[i][j]=='S')x=i,y=j;if(c[i][j]=='D')X=i,Y=j;}
  puts(z>t&&S(x,y,t)?"YES":"NO");
 }
}
