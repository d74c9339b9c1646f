#include<stdio.h>
#include<string.h>
char mg[8][8];
int zou[8][8];
int hang,lie,shijian,mx,my,ok;
int jdz(int a){return a<0?-a:a;}
void sou(int x,int y,int bu)
{
int cha;
if(ok==1)return;
if(mg[x][y]=='X'||zou[x][y]==1)return;
if(mg[x][y]=='D')
{
if(bu==shijian)ok=1;
return;
}
cha=shijian-bu-jdz(x-mx)-jdz(y-my);
if(cha<0)return;
if(cha%2==1)return;
zou[x][y]=1;
if(x+1<hang)sou(x+1,y,bu+1);
if(x-1>0)sou(x-1,y,bu+1);
if(y+1<lie)sou(x,y+1,bu+1);
if(y-1>0)sou(x,y-1,bu+1);
zou[x][y]=0;
}
int main()
{
int i,j,qx=0,qy=0,kong;
while(scanf("%d %d %d",&hang,&lie,&shijian)==3&&hang+lie+shijian)
{
kong=0;ok=0;
memset(zou,0,sizeof(zou));
for(i=0;i<hang;i++)scanf("%s",mg[i]);
for(i=0;i<hang;i++)
for(j=0;j<lie;j++)
{
if(mg[i][j]=='S'){qx=i;qy=j;}
if(mg[i][j]=='D'){mx=i;my=j;}
if(mg[i][j]!='X')kong++;
}
if(kong>shijian)sou(qx,qy,0);
if(ok==1)printf("YES\n");
else printf("NO\n");
}
return 0;
}
