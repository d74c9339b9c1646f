package acm.hdu.search;

import static java.lang.Math.abs;
import java.util.Scanner;

public final class Hdu1010_TempterOfTheBone {
    enum Way {
        N(-1, 0), E(0, 1), S(1, 0), W(0, -1);
        final int dr, dc;
        Way(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    static final Way WAYS[] = Way.values();
    static char yard[][];
    static int doorR, doorC;

    static boolean run(int r, int c, int clock) {
        int far = abs(r - doorR) + abs(c - doorC);
        if (far == 0) return clock == 0;
        if (far > clock || ((far + clock) & 1) != 0) return false;
        yard[r][c] = 0;
        for (Way w : WAYS)
            if (yard[r + w.dr][c + w.dc] != 0 && run(r + w.dr, c + w.dc, clock - 1)) return true;
        yard[r][c] = '.';
        return false;
    }

    static public void main(final String... argv) throws Throwable {
        Scanner s = new Scanner(System.in);
        cases:
        for (;;) {
            int n = s.nextInt(), m = s.nextInt(), t = s.nextInt(), r0 = 0, c0 = 0, open = 0;
            if (n == 0) break cases;
            yard = new char[n + 2][m + 2];
            for (int r = 1; r <= n; r++) {
                int c = 0;
                for (char ch : s.next().toCharArray()) {
                    c++;
                    if (ch == 'X') continue;
                    yard[r][c] = ch;
                    open++;
                    if (ch == 'S') { r0 = r; c0 = c; }
                    if (ch == 'D') { doorR = r; doorC = c; }
                }
            }
            System.out.println(open > t && run(r0, c0, t) ? "YES" : "NO");
        }
    }
}
