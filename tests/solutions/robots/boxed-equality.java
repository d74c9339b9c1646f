import java.util.*;

public class Main {
  static Map<Integer, List<Integer>> graph;
  static Map<Integer, Integer> pairOf;
  static Integer[] visitedBy;

  static boolean search(int left, Integer root) {
    for (int right : graph.get(left)) {
      if (visitedBy[right] == root) continue;
      visitedBy[right] = root.intValue();
      if (!pairOf.containsKey(right) || search(pairOf.get(right), root)) {
        pairOf.put(right, left);
        return true;
      }
    }
    return false;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    StringBuilder out = new StringBuilder();
    for (int t = in.nextInt(), no = 1; no <= t; no++) {
      int r = in.nextInt(), c = in.nextInt(), rowId = 0;
      int[] top = new int[c];
      graph = new TreeMap<>();
      pairOf = new HashMap<>();
      visitedBy = new Integer[r * c];
      for (int i = 0; i < r; i++, rowId++) {
        String s = in.next();
        for (int j = 0; j < c; j++) {
          if (s.charAt(j) == '#') {
            rowId++;
            top[j] = i + 1;
          } else if (s.charAt(j) == 'o') {
            graph.computeIfAbsent(rowId, k -> new ArrayList<>()).add(top[j] * c + j);
          }
        }
      }
      graph.keySet().forEach(u -> search(u, u));
      out.append("Case :").append(no).append('\n').append(pairOf.size()).append('\n');
    }
    System.out.print(out);
  }
}
