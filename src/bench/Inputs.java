import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Writes the benchmark's large files: {@code Inputs KIND SIZE FILE...}. The size of boxes is in bytes, and of the others in lines. */
public final class Inputs {
    private Inputs() {}

    public static void main(String[] args) throws IOException {
        int size = Integer.parseInt(args[1]);
        for (int file = 2; file < args.length; file++) {
            SplittableRandom random = new SplittableRandom(file - 1);
            try (Writer out = Files.newBufferedWriter(Path.of(args[file]), US_ASCII)) {
                switch (args[0]) {
                    case "boxes" -> boxes(size, random, out);
                    case "roads" -> roads(size, random, out);
                    case "words" -> words(size, random, out);
                    default -> reals(size, random, out);
                }
            }
        }
    }

    /** Cases of hdu1729, each of 1 to 50 boxes with uniform values. */
    private static void boxes(int bytes, SplittableRandom random, Writer out) throws IOException {
        for (long written = 0; written < bytes; ) {
            int boxes = random.nextInt(1, 51);
            StringBuilder text = new StringBuilder(boxes + "\n");
            for (int i = 0; i < boxes; i++) {
                long size = random.nextLong(1_000_000_000_000_000_001L);
                text.append(size + " " + random.nextLong(size + 1) + "\n");
            }
            out.append(text);
            written += text.length();
        }
        out.write("0\n");
    }

    /** Each vertex hangs from an earlier one. Then the vertices' numbers and the edges' order are shuffled. */
    private static void roads(int n, SplittableRandom random, Writer out) throws IOException {
        int[] number = shuffled(n, random);
        out.write(n + "\n");
        for (int earlier : shuffled(n - 1, random)) {
            out.write(number[random.nextInt(earlier)] + " " + number[earlier] + " " + random.nextInt(1, 1_000_000_001)
                    + "\n");
        }
    }

    private static int[] shuffled(int n, SplittableRandom random) {
        int[] numbers = IntStream.rangeClosed(1, n).toArray();
        for (int i = 0; i < n; i++) {
            int other = random.nextInt(i + 1);
            numbers[i] = numbers[other];
            numbers[other] = i + 1;
        }
        return numbers;
    }

    private static void words(int n, SplittableRandom random, Writer out) throws IOException {
        out.write(n + "\n");
        for (int i = 0; i < n; i++) {
            for (int left = random.nextInt(1, 21); left > 0; left--) {
                out.write('a' + random.nextInt(26));
            }
            out.write('\n');
        }
    }

    private static void reals(int n, SplittableRandom random, Writer out) throws IOException {
        out.write(n + "\n");
        for (int i = 0; i < 2 * n; i++) {
            out.write(BigDecimal.valueOf(random.nextInt(-1_000_000_000, 1_000_000_001), 6)
                    .toPlainString());
            out.write(i % 2 == 0 ? ' ' : '\n');
        }
    }
}
