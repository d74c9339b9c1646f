#include <stdio.h>
#include <string.h>
#define N 1300
char s[55][55];
int X[55][55],Y[55][55];
int head[N],nx[2600],to[2600],tot;
int link[N],used[N];
void add(int u,int v){to[tot]=v;nx[tot]=head[u];head[u]=tot++;}
int find(int u){
    int e;
    for(e=head[u];e!=-1;e=nx[e]){
        int v=to[e];
        if(used[v]) continue;
        used[v]=1;
        if(link[v]==-1||find(link[v])){link[v]=u;return 1;}
    }
}
int main(){
    int T,c,n,m,i,j,a,b,f,ans;
    scanf("%d",&T);
    for(c=1;c<=T;c++){
        scanf("%d%d",&n,&m);
        for(i=0;i<n;i++) scanf("%s",s[i]);
        a=b=tot=0;
        memset(head,-1,sizeof head);
        memset(link,-1,sizeof link);
        for(i=0;i<n;i++) for(f=0,j=0;j<m;j++){
            if(s[i][j]=='o'){if(!f)a++;f=1;X[i][j]=a;}
            else if(s[i][j]=='#') f=0;
        }
        for(j=0;j<m;j++) for(f=0,i=0;i<n;i++){
            if(s[i][j]=='o'){if(!f)b++;f=1;Y[i][j]=b;}
            else if(s[i][j]=='#') f=0;
        }
        for(i=0;i<n;i++) for(j=0;j<m;j++) if(s[i][j]=='o') add(X[i][j],Y[i][j]);
        ans=0;
        for(i=1;i<=a;i++){
            memset(used,0,sizeof used);
            ans+=find(i);
        }
        printf("Case :%d\n%d\n",c,ans);
    }
    return 0;
}
