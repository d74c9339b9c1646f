import java.io.*;
import java.util.*;

class Main implements Runnable {
    StreamTokenizer st;
    Vector[] adj;
    int[] back;
    BitSet been = new BitSet();

    public static void main(String[] a) {
        new Thread(null, new Main(), "1", 1 << 26).start();
    }

    String word() {
        try { st.nextToken(); } catch (IOException e) { throw new Error(e); }
        return st.sval;
    }

    boolean chain(int u) {
        for (Enumeration e = adj[u].elements(); e.hasMoreElements();) {
            int v = ((Integer) e.nextElement()).intValue();
            if (been.get(v)) continue;
            been.set(v);
            if (back[v] == 0 || chain(back[v] - 1)) { back[v] = u + 1; return true; }
        }
        return false;
    }

    public void run() {
        st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        st.resetSyntax();
        st.wordChars(33, 126);
        st.whitespaceChars(0, 32);
        PrintWriter pw = new PrintWriter(System.out);
        int tests = Integer.parseInt(word());
        for (int t = 1; t <= tests; t++) {
            int n = Integer.parseInt(word()), m = Integer.parseInt(word()), res = 0;
            adj = new Vector[n * m];
            back = new int[n * m];
            int[] roof = new int[m];
            for (int i = 0; i < n; i++) {
                String s = word();
                for (int j = 0; j < m; j++) {
                    adj[i * m + j] = new Vector(2);
                    if (s.charAt(j) == '#') roof[j] = i + 1;
                    if (s.charAt(j) == 'o')
                        adj[i * m + s.lastIndexOf('#', j) + 1].addElement(new Integer(roof[j] * m + j));
                }
            }
            for (int u = 0; u < n * m; u++) { been.clear(); if (chain(u)) res++; }
            pw.println("Case :" + t);
            pw.println(res);
        }
        pw.close();
    }
}
