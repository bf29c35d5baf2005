package cairn.problem.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import cairn.support.io.AtomicFile;
import cairn.support.io.FolderTransaction;
import cairn.support.io.HashedFile;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** Saves tests and inputs into a folder without overwriting what it already holds. */
public final class TestSaver {
    private TestSaver() {}

    /** Moves all the tests into a folder, or none, as {@code PREFIX-N.in} and {@code .out} with the first free numbers. */
    public static void addTo(Path folder, String prefix, List<BuiltTest> tests) {
        try (FolderTransaction transaction = FolderTransaction.begin(folder)) {
            int number = 0;
            for (BuiltTest test : tests) {
                do {
                    number++;
                } while (isTaken(folder, prefix + "-" + number));
                transaction.add(prefix + "-" + number + ".in", test.input().path());
                transaction.add(prefix + "-" + number + ".out", test.output().path());
            }
            transaction.commit();
        } catch (IOException e) {
            throw UsageException.of("write", folder, e);
        }
    }

    private static boolean isTaken(Path folder, String stem) {
        return Stream.of(".in", ".out", ".ans")
                .anyMatch(extension -> Files.exists(folder.resolve(stem + extension), NOFOLLOW_LINKS));
    }

    /** Saves an input. If the file has other content, that is first copied to a free name beside it, which is returned. */
    public static Optional<Path> saveKeepingEarlier(Path file, byte[] input) throws IOException {
        Optional<Path> kept = Optional.empty();
        if (Files.isRegularFile(file, NOFOLLOW_LINKS)
                && Files.size(file) > 0
                && !HashedFile.of(file).sha256().equals(DigestUtils.sha256Hex(input))) {
            String name = file.getFileName().toString();
            kept = Stream.iterate(1, number -> number + 1)
                    .map(number -> file.resolveSibling(name.replaceFirst("([.][^.]*)?$", "-" + number + "$0")))
                    .filter(free -> !Files.exists(free, NOFOLLOW_LINKS))
                    .findFirst();
            AtomicFile.write(kept.orElseThrow(), out -> Files.copy(file, out));
        }
        AtomicFile.write(file, input);
        return kept;
    }
}
