#include <stdio.h>
#include <string.h>
#define L 55
#define MX 1005
#define CL(a) memset(a,0,sizeof(a))
char s[L][L];
int xs[L][L],ys[L][L];
char g[MX][MX],used[MX];
int lk[MX],p,q,INF=99999;

int can(int u){
  int v;
  for(v=1;v<=q;v++) if(g[u][v]&&!used[v]){
      used[v]=1;
      if(!lk[v]||can(lk[v])){lk[v]=u;return 1;}
  }
  return 0;
}
int main(){
  int T,n,m,i,j,f,z,ans;
  /* freopen("in.txt","r",stdin); */
  scanf("%d",&T);
  for(z=1;z<=T;z++){
	scanf("%d%d",&n,&m);
	for(i=0;i<n;i++)scanf("%s",s[i]);
	CL(g);CL(lk);p=q=0;
	for(i=0;i<n;i++)for(f=j=0;j<m;j++){
		if(s[i][j]=='o'){if(!f)p++;f=1;xs[i][j]=p;}
		else if(s[i][j]=='#')f=0;
	}
	for(j=0;j<m;j++)for(f=i=0;i<n;i++){
		if(s[i][j]=='o'){if(!f)q++;f=1;ys[i][j]=q;g[xs[i][j]][q]=1;}
		else if(s[i][j]=='#')f=0;
	}
    ans=0;
    for(i=1;i<=p;i++){CL(used);ans+=can(i);}
    printf("Case :%d\n%d\n",z,ans);
  }
  return 0;
}
