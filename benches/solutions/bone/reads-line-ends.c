#include <stdio.h>
#define ABS(x) ((x)>0?(x):-(x))
#define W 8
int b[100];
int off[4]={1,W,-1,-W};
int goal,tt;

int run(int p,int k)
{   int i,d;
    if(p==goal) return k==tt;
    d=ABS(p/W-goal/W)+ABS(p%W-goal%W);
    if(d>tt-k||(tt-k+d)%2==1) return 0;
    b[p]=0;
    for(i=0;i<4;i++)
	if(b[p+off[i]]&&run(p+off[i],k+1)) return 1;
    b[p]=1;
    return 0;
}
void pr(){int i;for(i=0;i<64;i++)printf("%d%c",b[i],i%W==7?10:32);}

int main(void)
{   int r,c,i,j,s=9,num; char ch;
    while(scanf("%d%d%d",&r,&c,&tt)==3&&r+c+tt)
    {	for(i=0;i<100;i++)b[i]=0;
	num=0;
	for(i=1;i<=r;i++)
	  for(j=1;j<=c;j++)
	  { scanf("%c",&ch);
	    if(ch!='X'){b[i*W+j]=1;num++;}
	    if(ch=='S')s=i*W+j;
	    if(ch=='D')goal=i*W+j;
	  }
	//pr();
        puts(num>tt&&run(s,0)?"YES":"NO");
    }
    return 0;
}
