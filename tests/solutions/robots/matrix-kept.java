import java.util.*;

public class Main {
    static boolean[][] g = new boolean[1300][1300];
    static int[] link = new int[1300];
    static boolean[] seen = new boolean[1300];
    static int p, q;

    static boolean find(int u) {
        for (int v = 1; v <= q; v++) {
            if (g[u][v] && !seen[v]) {
                seen[v] = true;
                if (link[v] == 0 || find(link[v])) {
                    link[v] = u;
                    return true;
                }
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        int t = cin.nextInt();
        for (int k = 1; k <= t; k++) {
            int n = cin.nextInt(), m = cin.nextInt();
            char[][] a = new char[n][];
            int[][] id = new int[n][m];
            p = q = 0;
            Arrays.fill(link, 0);
            for (int i = 0; i < n; i++) {
                a[i] = cin.next().toCharArray();
                for (int j = 0; j < m; j++) {
                    if (a[i][j] == '#') continue;
                    if (j == 0 || a[i][j - 1] == '#') p++;
                    id[i][j] = p;
                }
            }
            for (int j = 0; j < m; j++)
                for (int i = 0; i < n; i++) {
                    if (a[i][j] == '#') continue;
                    if (i == 0 || a[i - 1][j] == '#') q++;
                    if (a[i][j] == 'o') g[id[i][j]][q] = true;
                }
            int ans = 0;
            for (int u = 1; u <= p; u++) {
                Arrays.fill(seen, false);
                if (find(u)) ans++;
            }
            System.out.println("Case :" + k);
            System.out.println(ans);
        }
    }
}
