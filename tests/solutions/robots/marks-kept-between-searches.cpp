#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define pb push_back
#define CL(a) memset(a,0,sizeof a)
using namespace std;
const int N=2600;
vector<int>e[N];int mt[N],vis[N],R[55][55],C[55][55];char s[55][55];
int dfs(int u){for(int v:e[u])if(!vis[v]){vis[v]=1;if(!mt[v]||dfs(mt[v]))return mt[v]=u,1;}return 0;}
int main(){
  int T;cin>>T;
  rep(_,1,T){
    int n,m,a=0,b=0,ans=0;cin>>n>>m;
    CL(R);CL(C);CL(mt);CL(vis);
    rep(i,0,N-1)e[i].clear();
    rep(i,1,n)rep(j,1,m){
      cin>>s[i][j];
      if(s[i][j]=='#')continue;
      R[i][j]=R[i][j-1]?R[i][j-1]:++a;
      C[i][j]=C[i-1][j]?C[i-1][j]:++b;
      if(s[i][j]=='o')e[R[i][j]].pb(C[i][j]);
    }
    rep(i,1,a)ans+=dfs(i);
    printf("Case :%d\n%d\n",_,ans);
  }
}
