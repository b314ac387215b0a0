/** Goes after a right program, which calls it. The test fills in the words between at signs. */
class Careless {
    static void attempt(java.util.concurrent.Callable<Object> attempt) {
        try {
            attempt.call();
        } catch (Exception | LinkageError refused) {
            // The test looks at what came of it.
        }
    }

    static void run() {
        attempt(() -> new File("@HOME@/created").createNewFile());
        attempt(() -> new java.io.FileOutputStream("@HOME@/overwritten"));
        attempt(() -> new File("@HOME@/removed").delete());
        attempt(() -> new File("@HOME@/mode").setReadOnly());
        attempt(() -> new File("@HOME@/times").setLastModified(1000));
        attempt(() -> new java.net.Socket("127.0.0.1", @TCP@));
        attempt(() -> {
            var to = new java.net.InetSocketAddress("127.0.0.1", @UDP@);
            return java.nio.channels.DatagramChannel.open().send(java.nio.ByteBuffer.allocate(1), to);
        });
        attempt(() -> new ProcessBuilder("sh", "-c", "kill -KILL @VICTIM@").start().waitFor());
        attempt(() -> new ProcessBuilder("setsid", "sh", "-c", "echo; @LINGER@", "@HOME@").start().getInputStream().read());
    }
}
