#include "stdio.h"
#include "stdlib.h"
char mg[7][8];
int hang,lie,shijian,mx,my;
int zou(int x,int y,int bu)
{
	int sheng;
	if(x<0||y<0||x==hang||y==lie)return 0;
	if(mg[x][y]=='X')return 0;
	if(x==mx&&y==my)return bu==shijian;
	sheng=shijian-bu-abs(x-mx)-abs(y-my);
	if(sheng<0||sheng%2==1)return 0;
	mg[x][y]='X';
	if(zou(x,y+1,bu+1))return 1;
	if(zou(x,y-1,bu+1))return 1;
	if(zou(x+1,y,bu+1))return 1;
	if(zou(x-1,y,bu+1))return 1;
	mg[x][y]='.';
	return 0;
}
int main()
{
	int i,j,gx=0,gy=0,qiang;
	while(~scanf("%d%d%d",&hang,&lie,&shijian)&&hang)
	{
		if(shijian>=hang*lie)
		{printf("NO\n");continue;}
		qiang=0;
		for(i=0;i<hang;i++)
			scanf("%s",mg[i]);
		for(i=0;i<hang;i++)
			for(j=0;j<lie;j++)
				if(mg[i][j]=='S'){gx=i;gy=j;}
				else if(mg[i][j]=='D'){mx=i;my=j;}
				else if(mg[i][j]=='X')qiang++;
		if(hang*lie-qiang>shijian&&zou(gx,gy,0))printf("YES\n");
		else printf("NO\n");
	}
	return 0;
}
