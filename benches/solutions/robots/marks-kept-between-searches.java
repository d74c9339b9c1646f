import java.util.*;
import java.io.*;

public class Main {
	static int[] hd=new int[3000],nx=new int[3000],to=new int[3000],gf=new int[3000];
	static boolean[] b=new boolean[3000];
	static int e;
	static void add(int x,int y){ e++;to[e]=y;nx[e]=hd[x];hd[x]=e; }
	static boolean find(int x){
		for(int i=hd[x];i!=0;i=nx[i]){
			int y=to[i];
			if(!b[y]){ b[y]=true;
			    if(gf[y]==0||find(gf[y])){gf[y]=x;return true;}
			}
		}
		return false;
	}
    public static void main(String[] args) {
        Scanner in=new Scanner(System.in);
        int t=in.nextInt(),cs=0;
        while(t-->0){
            int n=in.nextInt(),m=in.nextInt();
            char[][] c=new char[n][];
            for(int i=0;i<n;i++)c[i]=in.next().toCharArray();
            Arrays.fill(hd,0);Arrays.fill(gf,0);Arrays.fill(b,false);e=0;
            int[][] id=new int[n][m];
            int k1=0,k2=0;
            for(int i=0;i<n;i++){ k1++;
            	for(int j=0;j<m;j++){ if(c[i][j]=='#')k1++; else id[i][j]=k1; }
            }
            for(int j=0;j<m;j++){ k2++;
            	for(int i=0;i<n;i++){
            		if(c[i][j]=='#')k2++;
            		if(c[i][j]=='o')add(id[i][j],k2);
            	}
            }
            //System.out.println(k1+" "+k2);
            int sum=0;
            for(int i=1;i<=k1;i++){
                if(find(i))sum++;
            }
            System.out.println("Case :"+(++cs));
            System.out.println(sum);
        }
    }
}
