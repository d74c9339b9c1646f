import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;

public class Main {
	static int N, M, T, ex, ey;
	static boolean success;
	static int[][] block;
	static int[] px = { 1, -1, 0, 0 };
	static int[] py = { 0, 0, 1, -1 };

	static void DFS(int x, int y, int t) {
		if (x == ex && y == ey) {
			if (t == T)
				success = true;
			return;
		}
		int d = Math.abs(ex - x) + Math.abs(ey - y);
		if (t + d > T || (T - t - d) % 2 == 1)
			return;
		for (int i = 0; i < 4 && !success; i++) {
			int a = x + px[i];
			int b = y + py[i];
			if (a < 1 || a > N || b < 1 || b > N)
				continue;
			if (block[a][b] == 0) {
				block[a][b] = 1;
				DFS(a, b, t + 1);
				block[a][b] = 0;
			}
		}
	}

	public static void main(String[] args) throws IOException {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		PrintWriter pw = new PrintWriter(System.out);
		String str;
		while ((str = in.readLine()) != null) {
			String[] arr = str.trim().split("\\s+");
			N = Integer.parseInt(arr[0]);
			M = Integer.parseInt(arr[1]);
			T = Integer.parseInt(arr[2]);
			if (N == 0)
				break;
			block = new int[10][10];
			int sx = 0, sy = 0, walls = 0;
			for (int i = 1; i <= N; i++) {
				str = in.readLine();
				for (int j = 1; j <= M; j++) {
					char c = str.charAt(j - 1);
					if (c == 'X') {
						block[i][j] = 1;
						walls++;
					}
					if (c == 'S') {
						sx = i;
						sy = j;
					}
					if (c == 'D') {
						ex = i;
						ey = j;
					}
				}
			}
			success = false;
			if (N * M - walls - 1 >= T)
				DFS(sx, sy, 0);
			pw.println(success ? "YES" : "NO");
		}
		pw.flush();
	}
}
