#include<iostream>
#include<bitset>
#include<map>
#include<cstring>
using namespace std;
#define fi first
#define se second
int fa[5100],py[5100],n,m;
char c[52][52];
multimap<int,int> ed;
bitset<5100> w;
int gf(int x){return fa[x]==x?x:fa[x]=gf(fa[x]);}
int H(int i,int j){return (i-1)*m+j;}
int V(int i,int j){return H(i,j)+n*m;}
int xyl(int x)
{
 auto rg=ed.equal_range(x);
 for(auto it=rg.fi;it!=rg.se;++it)
 {
  int y=it->se;
  if(w[y])continue; w[y]=1;
  if(py[y]==0||xyl(y))
  {py[y]=x;return 1;}
 }
 return 0;
}
int main()
{
 int q,no=0;cin>>q;
 while(q--)
 {
	cin>>n>>m;ed.clear();
	for(int i=0;i<=2*n*m;i++)fa[i]=i,py[i]=0;
	for(int i=1;i<=n;i++)
	for(int j=1;j<=m;j++)
	{
		cin>>c[i][j];if(c[i][j]=='#')continue;
		if(j>1&&c[i][j-1]!='#')fa[H(i,j)]=gf(H(i,j-1));
		if(i>1&&c[i-1][j]!='#')fa[V(i,j)]=gf(V(i-1,j));
		if(c[i][j]=='o')ed.insert({gf(H(i,j)),gf(V(i,j))});
	}
    //for(auto p:ed)cout<<p.fi<<"->"<<p.se<<endl;
    int s=0;
    for(int i=1;i<=n*m;i++)if(ed.count(i)){w.reset();s+=xyl(i);}
    cout<<"Case :"<<++no<<endl<<s<<endl;
 }
 return 0;
}
