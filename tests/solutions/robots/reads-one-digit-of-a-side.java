import java.io.*;
import java.util.*;

public class Main {
    static class Block {
        final List<Block> crossing = new ArrayList<>();
        Block partner;
        int stamp;

        boolean assign(int round) {
            for (Block other : crossing) {
                if (other.stamp == round) continue;
                other.stamp = round;
                if (other.partner == null || other.partner.assign(round)) {
                    other.partner = this;
                    return true;
                }
            }
            return false;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(reader.readLine().trim());
        for (int c = 1; c <= cases; c++) {
            String header = reader.readLine().trim();
            int rows = header.charAt(0) - '0';
            int cols = header.charAt(2) - '0';
            Block[] vertical = new Block[cols];
            List<Block> horizontal = new ArrayList<>();
            for (int r = 0; r < rows; r++) {
                String line = reader.readLine();
                Block current = null;
                for (int k = 0; k < cols; k++) {
                    char cell = line.charAt(k);
                    if (cell == '#') {
                        current = null;
                        vertical[k] = null;
                    } else if (cell == 'o') {
                        if (current == null) horizontal.add(current = new Block());
                        if (vertical[k] == null) vertical[k] = new Block();
                        current.crossing.add(vertical[k]);
                    }
                }
            }
            int placed = 0, round = 0;
            for (Block block : horizontal) {
                if (block.assign(++round)) placed++;
            }
            System.out.println("Case :" + c + "\n" + placed);
        }
    }
}
