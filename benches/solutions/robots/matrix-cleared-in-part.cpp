#include <cstdio>
#include <cstring>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define CLR(x) memset(x,0,sizeof(x))
#define SZ 1260
bool e[SZ][SZ],vs[SZ];
int mt[SZ],A[60][60],B[60][60],n,m,na,nb;
char z[60][60];
bool go(int u){
    rep(v,1,nb) if(e[u][v]&&!vs[v]){
        vs[v]=1;
        if(!mt[v]||go(mt[v])){mt[v]=u;return 1;}
    }
    return 0;
}
int main(){
    int _;scanf("%d",&_);
    rep(cs,1,_){
        scanf("%d%d",&n,&m);
        rep(i,1,n) scanf("%s",z[i]+1);
        CLR(A);CLR(B);CLR(mt);
        na=nb=0;
        rep(i,1,n) rep(j,1,m) if(z[i][j]=='o'){
            if(!A[i][j]){
                ++na;
                for(int k=j;k<=m&&z[i][k]!='#';++k) A[i][k]=na;
            }
            if(!B[i][j]){
                ++nb;
                for(int k=i;k<=n&&z[k][j]!='#';++k) B[k][j]=nb;
            }
        }
        rep(i,1,n) rep(j,1,m) e[i][j]=0;
        rep(i,1,n) rep(j,1,m) if(z[i][j]=='o') e[A[i][j]][B[i][j]]=1;
        int ret=0;
        rep(i,1,na){CLR(vs);ret+=go(i);}
        printf("Case :%d\n%d\n",cs,ret);
    }
    return 0;
}
