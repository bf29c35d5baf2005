import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Times whole processes against a yardstick, in alternating pairs, and prints the median ratios. From the project's
 * root: {@code java src/bench/Benchmark.java [TABLE...]}. Needs cc, c++, GNU time and 3 GB of temporary space.
 *
 * <p>A table is a file of {@code src/bench/rows}, with a paragraph for each step. Its lines are:
 *
 * <ul>
 *   <li>{@code what} and {@code against}: the names of the two sides
 *   <li>{@code command} and {@code yardstick}: their shell commands
 *   <li>{@code before}: a command that is not timed, before each run. Alone in a paragraph, it prepares the later ones
 *   <li>{@code each}: values of {@code $EACH}, between commas, for a row each
 *   <li>{@code needs}: a variable of the environment, without which the row is left out
 *   <li>{@code pairs}: how many are run
 *   <li>{@code clock}: {@code cpu} to compare the CPU time of all the processes, and not the time that passes
 *   <li>{@code counted}: a file into which each side writes how much it has done. The row then compares how much they
 *       do in a second, so that more is better
 * </ul>
 */
public final class Benchmark {
    private static final List<String> TABLES = List.of("folder", "round", "stress", "games", "class", "memory");

    private final Path work;

    /** {@code figure} is its seconds, or how much it has done in each. */
    private record Run(double figure, long peakKib) {}

    private Benchmark(Path work) {
        this.work = work;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        for (String table : args.length == 0 ? TABLES : List.of(args)) {
            Path work = Files.createTempDirectory("cairn-benchmark");
            try {
                new Benchmark(work).print(Files.readString(Path.of("src/bench/rows", table + ".txt")));
            } finally {
                new ProcessBuilder("rm", "-rf", work.toString()).start().waitFor();
            }
        }
    }

    private void print(String table) throws IOException, InterruptedException {
        Files.writeString(
                work.resolve("Hello.java"),
                "class Hello { public static void main(String[] a) { System.out.println(1); } }");
        run("\"${JAVA}c\" Hello.java && \"$CAIRN\" --version");
        System.out.println("\n| what | against | ratio | time | yardstick | peak memory | yardstick's |\n"
                + "| --- ".repeat(7) + "|");
        for (String paragraph : table.split("\n\n")) {
            for (String each : fields(paragraph).getOrDefault("each", "").split(", ")) {
                Map<String, String> row = fields(paragraph.replace("$EACH", each));
                if (!row.containsKey("what")) {
                    run(row.get("before"));
                } else if (!row.containsKey("needs") || System.getenv(row.get("needs")) != null) {
                    compare(row);
                }
            }
        }
    }

    /** A line that starts with a space goes on with the one before. */
    private static Map<String, String> fields(String paragraph) {
        Map<String, String> fields = new HashMap<>();
        paragraph
                .replaceAll("\n +", " ")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(": ", 2))
                .forEach(field -> fields.put(field[0], field[1]));
        return fields;
    }

    /** The first pair measures memory, and warms the machine's caches for the others. */
    private void compare(Map<String, String> row) throws IOException, InterruptedException {
        Run first = measure(row, "command", true);
        Run firstYardstick = measure(row, "yardstick", true);
        int pairs = Integer.parseInt(row.getOrDefault("pairs", first.figure + firstYardstick.figure > 2 ? "5" : "11"));
        double[] times = new double[pairs];
        double[] bases = new double[pairs];
        double[] ratios = new double[pairs];
        for (int i = 0; i < pairs; i++) {
            times[i] = (pairs == 1 ? first : measure(row, "command", false)).figure;
            bases[i] = (pairs == 1 ? firstYardstick : measure(row, "yardstick", false)).figure;
            ratios[i] = times[i] / bases[i];
        }
        int scale = row.containsKey("counted") ? 1 : 1000;
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %.2fx | %,.0f UNIT | %,.0f UNIT | %d MiB | %d MiB |%n"
                        .replace("UNIT", scale == 1 ? "a second" : "ms"),
                row.get("what"),
                row.get("against"),
                median(ratios),
                scale * median(times),
                scale * median(bases),
                first.peakKib / 1024,
                firstYardstick.peakKib / 1024);
    }

    private Run measure(Map<String, String> row, String side, boolean memory) throws IOException, InterruptedException {
        run(row.getOrDefault("before", "true"));
        Files.writeString(work.resolve("measured.sh"), row.get(side));
        boolean byCpu = "cpu".equals(row.get("clock"));
        double seconds = run(memory || byCpu ? "env time -q -f '%M %U %S' -o usage sh measured.sh" : row.get(side));
        String[] usage = (memory || byCpu ? Files.readString(work.resolve("usage")) : "0")
                .strip()
                .split(" ");
        if (byCpu) {
            seconds = Double.parseDouble(usage[1]) + Double.parseDouble(usage[2]);
        }
        return new Run(
                row.containsKey("counted") ? (double) numberIn(row.get("counted")) / seconds : seconds,
                Long.parseLong(usage[0]));
    }

    private long numberIn(String file) throws IOException {
        return Long.parseLong(Files.readString(work.resolve(file)).strip());
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    /** Runs a shell command in the work folder, which also holds cairn's cache, and returns its seconds. */
    private double run(String command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", command)
                .directory(work.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(work.resolve("errors").toFile());
        Path root = Path.of("").toAbsolutePath();
        String javaHome = System.getProperty("java.home");
        builder.environment()
                .putAll(Map.of(
                        "BENCH",
                        root + "/src/bench",
                        "CAIRN",
                        root + "/cairn",
                        "XDG_CACHE_HOME",
                        work + "/cache",
                        "JAVA_HOME",
                        javaHome,
                        "JAVA",
                        javaHome + "/bin/java"));
        long start = System.nanoTime();
        int status = builder.start().waitFor();
        if (status != 0) {
            throw new IOException(
                    "exit code " + status + " from: " + command + "\n" + Files.readString(work.resolve("errors")));
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
