import java.util.Scanner;

public class Main {

  static class Bipartite {
    private final int[] first = new int[2600];
    private final int[] next = new int[2600];
    private final int[] target = new int[2600];
    private final int[] link = new int[2600];
    private boolean[] state;
    private int edgeCount = 0;

    void addEdge(int from, int to) {
      edgeCount++;
      target[edgeCount] = to;
      next[edgeCount] = first[from];
      first[from] = edgeCount;
    }

    private boolean find(int x) {
      for (int e = first[x]; e != 0; e = next[e]) {
        int y = target[e];
        if (!state[y]) {
          state[y] = true;
          if (link[y] == 0 || find(y)) {
            link[y] = x;
            return true;
          }
        }
      }
      return false;
    }

    int maxMatch(int leftSize, int rightSize) {
      int count = 0;
      for (int x = 1; x <= leftSize; x++) {
        state = new boolean[rightSize + 1];
        if (find(x)) count++;
      }
      return count;
    }
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    int total = input.nextInt();
    StringBuilder out = new StringBuilder();
    for (int index = 1; index <= total; index++) {
      int m = input.nextInt(), n = input.nextInt();
      Bipartite g = new Bipartite();
      int[] above = new int[n];
      int rowIds = 0, colIds = 0;
      for (int i = 0; i < m; i++) {
        String line = input.next();
        int beside = 0;
        for (int j = 0; j < n; j++) {
          switch (line.charAt(j)) {
            case '#':
              beside = 0;
              above[j] = 0;
              break;
            case 'o':
              if (beside == 0) beside = ++rowIds;
              if (above[j] == 0) above[j] = ++colIds;
              g.addEdge(beside, above[j]);
              break;
            default:
              break;
          }
        }
      }
      out.append("Case :").append(index).append("\n");
      out.append(g.maxMatch(rowIds, colIds)).append("\n");
    }
    System.out.print(out);
  }
}
