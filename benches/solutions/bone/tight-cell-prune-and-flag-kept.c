#include<stdio.h>
#include<stdlib.h>
#include<math.h>
char z[9][9];
int N,M,T,di,dj,flag;
void zou(int i,int j,int c)
{
    if(flag) return;
    if(i<0||j<0||i>=N||j>=M) return;
    if(z[i][j]=='X') return;
    if(z[i][j]=='D'){if(c==T)flag=1;return;}
	if(abs(i-di)+abs(j-dj)>T-c) return;
	z[i][j]='X';
	zou(i-1,j,c+1);zou(i+1,j,c+1);
	zou(i,j-1,c+1);zou(i,j+1,c+1);
	z[i][j]='.';
}
int main()
{
    int i,j,si,sj,wall,k;
    while(scanf("%d %d %d",&N,&M,&T)!=EOF)
    {
        if(N==0&&M==0&&T==0)break;
        wall=0;
        for(i=0;i<N;i++)
        {
        scanf("%s",z[i]);
        for(j=0;j<M;j++)
            switch(z[i][j]){
            case 'S':si=i;sj=j;break;
            case 'D':di=i;dj=j;break;
            case 'X':wall++;
            }
        }
        /*printf("wall=%d\n",wall);*/
        if(N*M-wall-1<=T){printf("NO\n");continue;}
        if((abs(si-di)+abs(sj-dj))%2!=T%2){printf("NO\n");continue;}
        zou(si,sj,0);
        if(flag)printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
