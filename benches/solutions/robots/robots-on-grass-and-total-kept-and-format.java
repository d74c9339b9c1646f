import java.io.*;
import java.util.*;
public class Main {
    static BufferedReader br=new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer st=new StringTokenizer("");
    static String ns() throws IOException{ while(!st.hasMoreTokens())st=new StringTokenizer(br.readLine()); return st.nextToken(); }
    static int ni() throws IOException{ return Integer.parseInt(ns()); }
    static ArrayList<ArrayList<Integer>> g;
    static int[] who,mark; static int total,unused;

    static boolean aug(int u,int k){
      for(int v:g.get(u)) if(mark[v]!=k){
        mark[v]=k;
        if(who[v]==-1||aug(who[v],k)){ who[v]=u; return true; }
      }
      return false;
    }
	public static void main(String[] a) throws Exception {
		int T=ni();
		for(int z=0;z<T;z++){
			int r=ni(),c=ni();
			String[] s=new String[r];
			for(int i=0;i<r;i++)s[i]=ns();
			g=new ArrayList<>();
			for(int i=0;i<r*c;i++)g.add(new ArrayList<Integer>());
			for(int i=0;i<r;i++)for(int j=0;j<c;j++){
				if(s[i].charAt(j)=='#')continue;
				int x=i,y=j;
				while(y>0&&s[i].charAt(y-1)!='#')y--;
				while(x>0&&s[x-1].charAt(j)!='#')x--;
				g.get(i*c+y).add(x*c+j);
			}
			who=new int[r*c];mark=new int[r*c];
			Arrays.fill(who,-1);
            for(int i=0;i<r*c;i++) if(aug(i,i+1)) total++;
            /* System.out.println(g); */
			System.out.println("Case :"+z+1);
			System.out.println(total);
		}
	}
}
