import java.util.*;
public class Main {
    static int n,m,t; static char[][] g; static boolean ok;
    static boolean[][] v=new boolean[8][8];
    static void dfs(int x,int y,int s){
        if(ok||x<0||y<0||x>=n||y>=m||g[x][y]=='X'||v[x][y]) return;
        if(g[x][y]=='D'){ if(s==t) ok=true; return; }
        if(s>=t) return;
        v[x][y]=true;
        dfs(x+1,y,s+1);dfs(x-1,y,s+1);dfs(x,y+1,s+1);dfs(x,y-1,s+1);
        v[x][y]=false;
    }
    public static void main(String[] a){
        Scanner in=new Scanner(System.in);
        while(in.hasNext()){
            n=in.nextInt();m=in.nextInt();t=in.nextInt();
            if(n==0) break;
            g=new char[n][];int x=0,y=0,p=t,c=1;
            for(int i=0;i<n;i++){ g[i]=in.nextLine().toCharArray();
                for(int j=0;j<m;j++){ if(g[i][j]=='S'){x=i;y=j;p+=i+j;} if(g[i][j]=='D')p+=i+j; if(g[i][j]=='.')c++; } }
            ok=false;
            if(p%2==0&&t<=c) dfs(x,y,0);
            System.out.println(ok?"YES":"NO");
        }
    }
}
