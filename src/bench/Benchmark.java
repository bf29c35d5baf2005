import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Times whole processes through ./cairn against a yardstick, in alternating pairs, and prints the median ratios.
 * From the project's root: {@code java src/bench/Benchmark.java [VALIDATOR...]}. Each argument is a shell command
 * that validates an hdu1729 file on standard input. Needs cc, GNU time and 3 GB of temporary space.
 */
public final class Benchmark {
    private static final String HARD = " --profile hard --limit T=1e7 --limit total=1e9";
    private static final String TIMED = "env time -q -f %M -o memory ";
    private static final int PAIRS = 11;
    private static final int PAIRS_WHEN_SLOW = 5;

    private final Path work;

    private Benchmark(Path work) {
        this.work = work;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Path work = Files.createTempDirectory("cairn-benchmark");
        try {
            Benchmark benchmark = new Benchmark(work);
            benchmark.prepare();
            benchmark.measure(List.of(args));
            benchmark.measureLargeSuite();
        } finally {
            new ProcessBuilder("rm", "-rf", work.toString()).start().waitFor();
        }
    }

    private void prepare() throws IOException, InterruptedException {
        Files.writeString(
                work.resolve("Hello.java"),
                "class Hello { public static void main(String[] a) { System.out.println(1); } }");
        write("100mb.in", 100_000_000, 1);
        write("1gb.in", 1_000_000_000, 2);
        Files.writeString(work.resolve("tiny.in"), "3\n2 0\n3 3\n6 2\n2\n60 30\n60 30\n0\n");
        Files.createDirectory(work.resolve("small"));
        for (int i = 0; i < 1000; i++) {
            write("small/" + i + ".in", 1, i);
        }
        run("cc -O2 -o loop \"$ROOT/src/bench/baseline.c\" && \"${JAVA}c\" Hello.java");
        run("\"$CAIRN\" solve hdu1729 100mb.in -o 100mb.out" + HARD);
    }

    /** Cases of 1 to 50 boxes with uniform values, until the file has this many bytes. */
    private void write(String name, long bytes, long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(work.resolve(name)))) {
            long written = 0;
            while (written < bytes) {
                int boxes = random.nextInt(1, 51);
                StringBuilder text = new StringBuilder().append(boxes).append('\n');
                for (int i = 0; i < boxes; i++) {
                    long size = random.nextLong(1_000_000_000_000_000_001L);
                    text.append(size)
                            .append(' ')
                            .append(random.nextLong(size + 1))
                            .append('\n');
                }
                out.write(text.toString().getBytes(US_ASCII));
                written += text.length();
            }
            out.write("0\n".getBytes(US_ASCII));
        }
    }

    private void measure(List<String> others) throws IOException, InterruptedException {
        String loop = "./loop <100mb.in";
        String hello = "\"$JAVA\" -cp . Hello";
        String validate = "\"$CAIRN\" validate hdu1729 100mb.in" + HARD;
        System.out.println(
                "| what | against | ratio | time | yardstick | peak memory |\n| --- | --- | --- | --- | --- | --- |");
        compare("`validate`, 100 MB", validate, "the C loop", loop);
        compare("`solve`, 100 MB", "\"$CAIRN\" solve hdu1729 100mb.in" + HARD, "`validate`", validate);
        compare(
                "`check`, 100 MB",
                "\"$CAIRN\" check hdu1729 100mb.in 100mb.out 100mb.out" + HARD,
                "`validate`",
                validate);
        compare("`validate`, 1 GB", "\"$CAIRN\" validate hdu1729 1gb.in" + HARD, "100 MB", validate);
        compare("`validate`, 30 bytes", "\"$CAIRN\" validate hdu1729 tiny.in", "hello world", hello);
        compare("`build`, both suites", "\"$CAIRN\" build -o \"out$$\"", "hello world", hello);
        String eachFile = "sh -c 'for file in small/*; do ./loop <$file || exit; done'";
        compare("`validate`, 1,000 files", "\"$CAIRN\" validate hdu1729 small" + HARD, "1,000 C loops", eachFile);
        for (String other : others) {
            compare(other + ", 100 MB", other + " <100mb.in", "the C loop", loop);
        }
    }

    /** The suite of the plugin in src/bench/large, with 50 tests of 10 MB against 5, in a heap of 128 MiB. */
    private void measureLargeSuite() throws IOException, InterruptedException {
        Files.writeString(work.resolve("one.in"), "1\n1\n5\n");
        Files.writeString(work.resolve("one.out"), "5\n");
        System.out.println(
                "\n| command | time, 500 MB | peak memory, 500 MB | at 50 MB | ratio |\n| --- | --- | --- | --- | --- |");
        for (String profile : List.of("wide", "digits")) {
            for (String command : List.of("build large", "audit large", "audit large one.in --strengthen out/more")) {
                grow(command + " --profile " + profile);
            }
        }
        for (String format :
                List.of("zip", "kattis", "domjudge", "icpc", "hydro", "fps", "luogu", "dmoj", "uoj", "lemon")) {
            grow("package large --format " + format);
        }
    }

    private void grow(String command) throws IOException, InterruptedException {
        runLarge(command, 5);
        double fewKib = peakKib();
        double seconds = runLarge(command, 50);
        System.out.printf(
                Locale.ROOT,
                "| `%s` | %.0f s | %d MiB | %.0f MiB | %.2fx |%n",
                command,
                seconds,
                peakKib() / 1024,
                fewKib / 1024,
                peakKib() / fewKib);
    }

    /** An audit that finds gaps has done its work, and exits with 1. */
    private double runLarge(String command, int tests) throws IOException, InterruptedException {
        run("rm -rf out");
        return run("CAIRN_JAVA_OPTS='-Xmx128m -Dtests=" + tests + "' " + TIMED + "\"$CAIRN\" " + command
                + " --plugin \"$ROOT/src/bench/large\"" + (command.startsWith("audit") ? " || [ $? = 1 ]" : ""));
    }

    private long peakKib() throws IOException {
        return Long.parseLong(Files.readString(work.resolve("memory")).strip());
    }

    private void compare(String name, String command, String yardstickName, String yardstick)
            throws IOException, InterruptedException {
        run("exec " + yardstick);
        int pairs = run("exec " + TIMED + command) > 1 ? PAIRS_WHEN_SLOW : PAIRS;
        long peakKib = peakKib();
        double[] times = new double[pairs];
        double[] bases = new double[pairs];
        double[] ratios = new double[pairs];
        for (int i = 0; i < pairs; i++) {
            times[i] = run("exec " + command);
            bases[i] = run("exec " + yardstick);
            ratios[i] = times[i] / bases[i];
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %.2fx | %.0f ms | %.0f ms | %d MiB |%n",
                name,
                yardstickName,
                median(ratios),
                1000 * median(times),
                1000 * median(bases),
                peakKib / 1024);
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    /** Runs a shell command in the work folder, and returns its seconds. 42 is success too, as for Kattis. */
    private double run(String command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", command)
                .directory(work.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        String root = Path.of("").toAbsolutePath().toString();
        String javaHome = System.getProperty("java.home");
        builder.environment()
                .putAll(Map.of(
                        "ROOT", root, "CAIRN", root + "/cairn", "JAVA_HOME", javaHome, "JAVA", javaHome + "/bin/java"));
        long start = System.nanoTime();
        int status = builder.start().waitFor();
        if (status != 0 && status != 42) {
            throw new IOException("exit code " + status + " from: " + command);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
