/** Runs many edits in one runtime, each in a class loader of its own. See batch.rs. */
class GridjudgeEdits {
    static final String NUMBER = "gridjudge.edit";
    /** The edit that has this runtime to itself, if one has. */
    static final java.lang.String ONLY = java.lang.System.getenv("GRIDJUDGE_EDIT");
    static final int EDIT = ONLY == null ? java.lang.Integer.getInteger(NUMBER, -1) : java.lang.Integer.valueOf(ONLY);
    /** Enough for any search here, and a recursion without end soon fills it. */
    static final long STACK_BYTES = 2 << 20;
    static volatile boolean isStopped;

    static class Exit extends java.lang.Error {}

    static boolean among(int first, int last) {
        if (isStopped) throw new java.lang.Error();
        return first <= EDIT && EDIT <= last;
    }

    static boolean crash() {
        java.lang.Runtime.getRuntime().halt(1);
        return false;
    }

    static void exit(int code) {
        if (ONLY != null) java.lang.System.exit(code);
        throw code == 0 ? new Exit() : new java.lang.Error();
    }

    /** The solution calls this first. Only within an edit's run does it return. */
    static void takeOver() {
        if (EDIT >= 0) return;
        try {
            runAll(new java.lang.Throwable().getStackTrace()[1]);
        } catch (java.lang.Exception error) {
            error.printStackTrace();
        }
        java.lang.Runtime.getRuntime().halt(0);
    }

    static void runAll(java.lang.StackTraceElement entry) throws java.lang.Exception {
        java.io.PrintStream results = java.lang.System.out;
        java.util.Scanner jobs = new java.util.Scanner(java.lang.System.in);
        java.lang.String[] numbers = jobs.nextLine().split(" ");
        byte[] input = jobs.useDelimiter("\0").next().getBytes();
        java.lang.System.setErr(new java.io.PrintStream(new Output(java.lang.Integer.MAX_VALUE, 0)));
        for (int index = 2; index < numbers.length; index++) {
            int most = java.lang.Integer.parseInt(numbers[1]);
            Output output = new Output(most, most);
            java.lang.System.setProperty(NUMBER, numbers[index]);
            java.lang.System.setIn(new java.io.ByteArrayInputStream(input));
            java.lang.System.setOut(new java.io.PrintStream(output));
            results.print(run(entry, java.lang.Long.parseLong(numbers[0])) + " ");
            results.print(output.toString().replace('\0', ' ') + '\0');
            results.flush();
            if (java.lang.Thread.activeCount() > 1) return;
        }
    }

    /** How the run ended, and its milliseconds. */
    static java.lang.String run(java.lang.StackTraceElement entry, long limit) throws java.lang.Exception {
        java.net.URL[] path = {GridjudgeEdits.class.getProtectionDomain().getCodeSource().getLocation()};
        java.lang.ClassLoader loader = new java.net.URLClassLoader(path, null);
        java.lang.reflect.Method start = loader.loadClass(entry.getClassName())
            .getDeclaredMethod(entry.getMethodName(), java.lang.String[].class);
        java.lang.reflect.Field stop = loader.loadClass(GridjudgeEdits.class.getName()).getDeclaredField("isStopped");
        start.setAccessible(true);
        stop.setAccessible(true);
        Group group = new Group();
        new java.lang.Thread(group, new java.lang.Runnable() {
            public void run() {
                try {
                    start.invoke(null, (java.lang.Object) new java.lang.String[0]);
                } catch (java.lang.Throwable error) {
                    group.uncaughtException(null, error.getCause());
                }
                group.time = clock().getCurrentThreadCpuTime() / 1000000;
            }
        }, "edit", STACK_BYTES).start();
        long used = 0;
        java.lang.Thread[] threads = new java.lang.Thread[1];
        while (group.enumerate(threads) > 0 && used <= 3 * limit) {
            threads[0].join(5);
            used = java.lang.Math.max(used, clock().getThreadCpuTime(threads[0].getId()) / 1000000);
            if (group.activeCount() > 1) used++;
            if (used > limit) stop.set(null, true);
        }
        java.lang.String ending = used > limit ? "stopped " : group.hasCrashed ? "crashed " : "done ";
        return ending + java.lang.Math.max(used, group.time);
    }

    static java.lang.management.ThreadMXBean clock() {
        return java.lang.management.ManagementFactory.getThreadMXBean();
    }

    static class Group extends java.lang.ThreadGroup {
        volatile boolean hasCrashed;
        volatile long time;

        Group() {
            super("edit");
        }

        public void uncaughtException(java.lang.Thread thread, java.lang.Throwable error) {
            hasCrashed |= error == null || !error.getClass().getName().equals(Exit.class.getName());
        }
    }

    /** Keeps so many bytes, and ends a run that writes more than it may. */
    static class Output extends java.io.OutputStream {
        final java.lang.StringBuilder text = new java.lang.StringBuilder();
        final int most, kept;

        Output(int most, int kept) {
            this.most = most;
            this.kept = kept;
        }

        public void write(int symbol) {
            if (text.length() >= most) throw new java.lang.Error();
            if (text.length() < kept) text.append((char) symbol);
        }

        public java.lang.String toString() {
            return text.toString();
        }
    }
}
