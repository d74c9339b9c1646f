#include<stdio.h>
#include<stdlib.h>
#include<conio.h>
int N,M,T,Dx,Dy,OK;
char Line[20],G[8][8];
void Try(int x,int y,int t)
{    if(OK||G[x][y]=='X')return;
     int need=abs(x-Dx)+abs(y-Dy);
     if(need==0){if(t==T)OK=1;return;}
     if(t+need>T||(T-t-need)%2)return;
     G[x][y]='X';
     Try(x-1,y,t+1);Try(x,y-1,t+1);Try(x+1,y,t+1);Try(x,y+1,t+1);
     G[x][y]='.';
}
main()
{    while(gets(Line)&&sscanf(Line,"%d%d%d",&N,&M,&T)==3&&N)
     {    int Sx,Sy,Free=0;
          for(int i=0;i<64;i++)G[i/8][i%8]='X';
          for(int i=1;i<=N;i++)
          {    gets(Line);
               for(int j=1;j<=M;j++)
               {    G[i][j]=Line[j-1];
                    if(G[i][j]=='S')Sx=i,Sy=j;
                    else if(G[i][j]!='X')Free++;
                    if(G[i][j]=='D')Dx=i,Dy=j;
               }
          }
          OK=0;
          if(Free>=T)Try(Sx,Sy,0);
          puts(OK?"YES":"NO");
     }
     system("pause");
     getch();
}
