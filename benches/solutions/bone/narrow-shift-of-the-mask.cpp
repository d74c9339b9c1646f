#include <iostream>
#include <string>
#include <cmath>
#include <cstdlib>
using namespace std;
typedef unsigned long long ull;
#define BIT(x) (1<<(x))
#define dbg(x) //cout<<#x<<"="<<x<<endl

class Sol{
public:
    int R,C,T,s,d; string g;
    int md(int p){ return abs(p/C-d/C)+abs(p%C-d%C); }
    bool go(int p,ull mask,int t){
        if(mask&BIT(p)) return false;
        if(g[p]=='X') return false;
        if(p==d) return !t;
        if(md(p)>t) return false;
        mask|=BIT(p); --t;
	if(p%C && go(p-1,mask,t)) return true;
	if(p%C!=C-1 && go(p+1,mask,t)) return true;
	if(p>=C && go(p-C,mask,t)) return true;
	return p+C<R*C && go(p+C,mask,t);
    }
    bool work(){
        g=""; for(int i=0;i<R;i++){string x;cin>>x;g+=x;}
        s=g.find('S');d=g.find('D'); dbg(s);
        int fr=1; for(size_t i=0;i<g.size();i++) fr+=g[i]=='.';
        if(T>fr) return false;
        if((md(s)^T)&1) return false;
        return go(s,0,T);
    }
}o;
int main(){
  while(cin>>o.R>>o.C>>o.T){ if(!o.R)break;
    if(o.work())cout<<"YES\n";else cout<<"NO\n";
  }
}
