import java.io.BufferedInputStream;
import java.util.Scanner;

public class Main {
	static char[][] map;
	static int n, m, t, endX, endY;
	static boolean flag = false;
	static int[][] step = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };

	public static void main(String[] args) {
		Scanner sc = new Scanner(new BufferedInputStream(System.in));
		while (sc.hasNext()) {
			n = sc.nextInt();
			m = sc.nextInt();
			t = sc.nextInt();
			if (n + m + t == 0)
				break;
			map = new char[n][];
			int x = 0, y = 0, road = 0;
			for (int i = 0; i < n; i++) {
				String s = sc.next();
				map[i] = s.toCharArray();
				road += s.replace("X", "").length();
				if (s.contains("S")) {
					x = i;
					y = s.indexOf('S');
				}
				if (s.contains("D")) {
					endX = i;
					endY = s.indexOf('D');
				}
			}
			if (road > t)
				dfs(x, y, 0);
			System.out.println(flag ? "YES" : "NO");
		}
	}

	private static void dfs(int x, int y, int time) {
		if (x == endX && y == endY) {
			if (time == t)
				flag = true;
			return;
		}
		int rest = t - time - Math.abs(x - endX) - Math.abs(y - endY);
		if (flag || rest < 0 || rest % 2 == 1)
			return;
		map[x][y] = 'X';
		for (int[] d : step) {
			int a = x + d[0], b = y + d[1];
			if (a >= 0 && b >= 0 && a < n && b < m && map[a][b] != 'X')
				dfs(a, b, time + 1);
		}
		map[x][y] = '.';
	}
}
