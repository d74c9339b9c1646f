#include<iostream>
#include<cmath>
#include<cstdlib>
using namespace std;
int n,m,t,bx,by,fx,fy,flag;
char g[12][12];
int mx[4]={0,0,1,-1};
int my[4]={1,-1,0,0};
void DFS(int x,int y,int s){
    if(x==fx&&y==fy){
        flag=(s==t);
        return;
    }
    int k=t-s-abs(x-fx)-abs(y-fy);
    if(k<0||k%2!=0)return;
    for(int i=0;i<4;i++){
        int xx=x+mx[i];
        int yy=y+my[i];
        if(xx<1||yy<1||xx>n||yy>m||g[xx][yy]=='X')continue;
        g[xx][yy]='X';
        DFS(xx,yy,s+1);
        g[xx][yy]='.';
    }
}
int main(){
    while(cin>>n>>m>>t,n||m||t){
        int num=0;
        for(int i=1;i<=n;i++){
            for(int j=1;j<=m;j++){
                cin>>g[i][j];
                if(g[i][j]=='S'){bx=i;by=j;}
                if(g[i][j]=='D'){fx=i;fy=j;}
                if(g[i][j]=='.')num++;
            }
        }
        flag=0;
        g[bx][by]='X';
        if(num+1>=t)DFS(bx,by,0);
        if(flag)cout<<"YES"<<endl;
        else cout<<"NO"<<endl;
    }
    return 0;
}
