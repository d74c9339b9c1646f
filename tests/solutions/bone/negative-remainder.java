import java.util.Scanner;

public class Main
{
    private String cells = "";
    private int width, door;
    private boolean[] gone;

    private boolean move(int at, int left)
    {
        if (gone[at] || cells.charAt(at) == 'X') return false;
        if (at == door) return left == 0;
        if (Math.abs(at / width - door / width) + Math.abs(at % width - door % width) > left) return false;
        gone[at] = true;
        if (at % width > 0 && move(at - 1, left - 1)) return true;
        if (at % width < width - 1 && move(at + 1, left - 1)) return true;
        if (at >= width && move(at - width, left - 1)) return true;
        if (at + width < gone.length && move(at + width, left - 1)) return true;
        gone[at] = false;
        return false;
    }

    private boolean answer(int time)
    {
        int dog = cells.indexOf('S');
        door = cells.indexOf('D');
        gone = new boolean[cells.length()];
        int offset = (door / width - dog / width) + (door % width - dog % width);
        if (offset % 2 != time % 2) return false;
        if (cells.replaceAll("X", "").length() <= time) return false;
        return move(dog, time);
    }

    public static void main(String args[])
    {
        Scanner keyboard = new Scanner(System.in);
        int height;
        while ((height = keyboard.nextInt()) != 0)
        {
            Main puzzle = new Main();
            puzzle.width = keyboard.nextInt();
            int time = keyboard.nextInt();
            while (height-- > 0) puzzle.cells += keyboard.next();
            System.out.println(puzzle.answer(time) ? "YES" : "NO");
        }
    }
}
