#include <cstdio>
#include <cstring>
#include <algorithm>
#include <queue>
using namespace std;
struct P{int x,y;}S,E;
int dx[]={1,-1,0,0};
int dy[]={0,0,1,1};
bool can[12][12];
int h,w,T;
inline int ab(int x){return x<0?-x:x;}
int dis(P a,P b){return ab(a.x-b.x)+ab(a.y-b.y);}
/*
int bfs(){
   queue<P> q;q.push(S);
   while(!q.empty()){ P u=q.front();q.pop(); }
}
*/
bool f(P u,int rest){
  int d=dis(u,E);
  if(d==0) return rest==0;
  if(d>rest||(rest-d)%2) return 0;
  for(int i=0;i<4;i++){
    P v=u; v.x+=dx[i]; v.y+=dy[i];
    if(can[v.x][v.y]){
	can[v.x][v.y]=0;
	if(f(v,rest-1)) return 1;
	can[v.x][v.y]=1;
    }
  }
  return 0;
}
int main(){
  char buf[20];
  while(scanf("%d%d%d",&h,&w,&T)==3&&h){
    memset(can,0,sizeof(can)); int tot=0;
    for(int i=1;i<=h;i++){
      scanf("%s",buf+1);
      for(int j=1;j<=w;j++){
        if(buf[j]!='X') can[i][j]=1,tot++;
        if(buf[j]=='S'){S.x=i;S.y=j;}
        else if(buf[j]=='D'){E.x=i;E.y=j;}
      }
    }
    if(tot>T&&f(S,T)) puts("Yes");
    else puts("NO");
  }
}
