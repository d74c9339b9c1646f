#include <iostream>
#include <cstring>
#include <cstdio>
#include <cstdlib>
using namespace std;
char g[8][8];
bool vis[8][8];
int n,m,T,ex,ey;
int dx[]={1,0,-1,0},dy[]={0,1,0,-1};
bool go(int x,int y,int s){
    if(g[x][y]=='D') return s==T;
    if(abs(x-ex)+abs(y-ey)>T-s) return false;
    vis[x][y]=true;
    for(int k=0;k<4;k++){
        int a=x+dx[k],b=y+dy[k];
        if(g[a][b]=='X'||a<0||a>=n||b<0||b>=m||vis[a][b]) continue;
        if(go(a,b,s+1)) return true;
    }
    vis[x][y]=false;
    return false;
}
int main(){
    while(cin>>n>>m>>T,n||m||T){
        int sx=0,sy=0,c=0;
        for(int i=0;i<n;i++){
            cin>>g[i];
            for(int j=0;j<m;j++){
                if(g[i][j]=='S') sx=i,sy=j;
                if(g[i][j]=='D') ex=i,ey=j;
                if(g[i][j]=='.') c++;
            }
        }
        if(c+1<T||(sx+sy+ex+ey+T)%2){puts("NO");continue;}
        puts(go(sx,sy,0)?"YES":"NO");
    }
    return 0;
}
