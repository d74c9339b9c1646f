/** Records how far the indexes of each dimension reach. It must be valid Java 8. */
class GridjudgeIndexes {
    static final long[] rooms = {ROOMS};
    static final long[] reaches = new long[rooms.length];
    static { Runtime.getRuntime().addShutdownHook(new Thread(GridjudgeIndexes::report)); }
    static void report() {
        for (int dimension = 0; dimension < rooms.length; dimension++)
            System.err.println("\ngridjudge-reach " + dimension + " " + reaches[dimension]);
    }
    static int index(int dimension, int index) {
        if (index >= reaches[dimension]) reaches[dimension] = index + 1L;
        if (index >= rooms[dimension]) System.exit(1);
        return index;
    }
}
