import java.io.*;
import java.util.*;

public class Main
{
	static ArrayList<ArrayList<Integer>> graph;
	static int[] partner;
	static boolean[] tried;

	static boolean augment(int left)
	{
		for (int right : graph.get(left))
		{
			if (tried[right])
				continue;
			tried[right] = true;
			if (partner[right] < 0 || augment(partner[right]))
			{
				partner[right] = left;
				return true;
			}
		}
		return false;
	}

	public static void main(String[] args) throws IOException
	{
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int cases = Integer.parseInt(br.readLine().trim());
		for (int k = 1; k <= cases; k++)
		{
			StringTokenizer st = new StringTokenizer(br.readLine());
			int h = Integer.parseInt(st.nextToken());
			int w = Integer.parseInt(st.nextToken());
			String[] board = new String[h];
			for (int y = 0; y < h; y++)
				board[y] = br.readLine().trim();

			graph = new ArrayList<>();
			int[][] across = new int[h][w];
			for (int y = 0; y < h; y++)
			{
				int current = -1;
				for (int x = 0; x < w; x++)
				{
					char ch = board[y].charAt(x);
					if (ch == 'o')
					{
						if (current < 0)
						{
							current = graph.size();
							graph.add(new ArrayList<Integer>());
						}
						across[y][x] = current;
					}
					else
						current = -1;
				}
			}

			int downCount = 0;
			for (int x = 0; x < w; x++)
			{
				int current = -1;
				for (int y = 0; y < h; y++)
				{
					char ch = board[y].charAt(x);
					if (ch == 'o')
					{
						if (current < 0)
							current = downCount++;
						graph.get(across[y][x]).add(current);
					}
					else
						current = -1;
				}
			}

			partner = new int[downCount];
			Arrays.fill(partner, -1);
			int robots = 0;
			for (int i = 0; i < graph.size(); i++)
			{
				tried = new boolean[downCount];
				if (augment(i))
					robots++;
			}
			System.out.println("Case :" + k);
			System.out.println(robots);
		}
	}
}
