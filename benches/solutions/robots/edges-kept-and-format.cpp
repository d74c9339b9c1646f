#include <bits/stdc++.h>
#define pb push_back
#define ll long long
#define F(i,n) for(int i=0;i<(n);++i)
using namespace std;
const int N=2600;
const ll mod=1e9+7;
vector<int> G[N];
int mt[N],vs[N],tim;
string s[60];
int R[60][60],C[60][60];
bool hun(int u){
    for(int v:G[u]){
        if(vs[v]==tim) continue;
        vs[v]=tim;
        if(mt[v]<0||hun(mt[v])) return mt[v]=u,true;
    }
    return false;
}
void solve(int kase){
	int n,m;cin>>n>>m;
	F(i,n) cin>>s[i];
	F(i,N) { mt[i]=-1; }
	F(i,n) F(j,m){
		if(s[i][j]=='#') continue;
		R[i][j]=(j&&s[i][j-1]!='#')?R[i][j-1]:i*m+j;
		C[i][j]=(i&&s[i-1][j]!='#')?C[i-1][j]:i*m+j;
        if(s[i][j]=='o') G[R[i][j]].pb(C[i][j]);
	}
	int res=0;
	F(i,n*m){ ++tim; if(hun(i)) res++; }
	// F(i,n*m) cerr<<mt[i]<<' ';
	cout<<"Case: "<<kase<<"\n"<<res<<"\n";
}
int main(){
    ios::sync_with_stdio(0);
    int _;cin>>_;
    F(i,_) solve(i+1);
}
