#include <stdio.h>
#include <string.h>
#define SZ 1300
#define re register
typedef struct{int to,ne;}E;
E pool[2000];int fst[SZ],pc;
int pp[SZ],bk[SZ];
char t[52][52];
int col[55];
int rd(){int x=0,c=getchar();while(c<'0'||c>'9')c=getchar();
  while(c>='0'&&c<='9')x=x*10+c-48,c=getchar();return x;}
int dfs(int x,int tag){
	re int i;
	for(i=fst[x];~i;i=pool[i].ne){
		int y=pool[i].to;
		if(bk[y]==tag)continue;bk[y]=tag;
		if(!pp[y]||dfs(pp[y],tag))return pp[y]=x,1;
	}return 0;
}
int main(){
    int cases=rd(),id=0,stamp=0;
    while(id<cases){
        int n=rd(),m=rd(),i,j,a=0,b=0,now,best=0;
        for(i=1;i<=n;i++)scanf("%s",t[i]+1);
        memset(fst,-1,sizeof fst);pc=0;
        memset(pp,0,SZ);
        memset(col,0,sizeof col);
        for(i=1;i<=n;i++){now=0;
          for(j=1;j<=m;j++){
            if(t[i][j]=='*')continue;
            if(t[i][j]=='#'){now=col[j]=0;continue;}
            if(!now)now=++a;
            if(!col[j])col[j]=++b;
            pool[pc].to=col[j];pool[pc].ne=fst[now];fst[now]=pc++;
          }
        }
#if 0
        printf("%d %d %d\n",a,b,pc);
#endif
	for(i=1;i<=a;i++)best+=dfs(i,++stamp);
	printf("Case :%d\n%d\n",++id,best);
    }
    return 0;
}
