#include<cstdio>
#include<cstring>
#include<iostream>
#define inf 0x3f3f3f3f
#define mem(a,b) memset(a,b,sizeof(a))
using namespace std;
const int maxn=5200,maxm=20010;
struct edge{int v,c,nxt;}e[maxm];
int head[maxn],dep[maxn],que[maxn],tot,st,ed;
char ma[53][53];int a[53][53],b[53][53];
void ae(int u,int v){
    e[++tot]={v,1,head[u]};head[u]=tot;
    e[++tot]={u,0,head[v]};head[v]=tot;
}
bool bfs(){
	mem(dep,0);int l=0,r=0;que[r++]=st;dep[st]=1;
	while(l<r){int u=que[l++];
		for(int i=head[u];i;i=e[i].nxt)
			if(e[i].c>0&&!dep[e[i].v])dep[e[i].v]=dep[u]+1,que[r++]=e[i].v;
	}
	return dep[ed];
}
int dinic(int u,int fl){
	if(u==ed)return fl;
	int re=fl;
	for(int i=head[u];i&&re;i=e[i].nxt)if(e[i].c>0&&dep[e[i].v]==dep[u]+1){
		int k=dinic(e[i].v,min(re,e[i].c));
		if(!k)dep[e[i].v]=0;
		e[i].c-=k;e[i^1].c+=k;re-=k;
	}
	return fl-re;
}
int main(){
#ifdef LOCAL
    freopen("robot.in","r",stdin);
#endif
    int T,n,m;scanf("%d",&T);
    for(int ca=1;ca<=T;ca++){
        scanf("%d%d",&n,&m);
        mem(head,0);mem(a,0);mem(b,0);
        tot=0;
        st=1;ed=2;int id=2;
        for(int i=1;i<=n;i++)scanf("%s",ma[i]+1);
        for(int i=1;i<=n;i++)for(int j=1;j<=m;j++){
            if(ma[i][j]=='#')continue;
            a[i][j]=a[i][j-1];b[i][j]=b[i-1][j];
            if(ma[i][j]!='o')continue;
            if(!a[i][j])a[i][j]=++id,ae(st,id);
            if(!b[i][j])b[i][j]=++id,ae(id,ed);
            ae(a[i][j],b[i][j]);
        }
        int ans=0;while(bfs())ans+=dinic(st,inf);
        printf("Case :%d\n%d\n",ca,ans);
    }
}
