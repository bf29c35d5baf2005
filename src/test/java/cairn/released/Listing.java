package cairn.released;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;

/** Facts about the last release, one a line. With {@code -Drenew}, today's facts replace them once they pass. */
record Listing(String name) {
    List<String> lines() throws IOException {
        return Files.readAllLines(file());
    }

    void assertNothingLost(Collection<String> today) throws IOException {
        assertNoneBeyond(lines(), today, "lost since the release");
        renew(today);
    }

    void assertNothingGained(Collection<String> today) throws IOException {
        assertNoneBeyond(today, lines(), "gained since the release");
        renew(today);
    }

    private void assertNoneBeyond(Collection<String> facts, Collection<String> bound, String complaint) {
        List<String> beyond =
                facts.stream().filter(fact -> !bound.contains(fact)).toList();
        assertTrue(beyond.isEmpty(), () -> file() + ": " + complaint + ":\n" + String.join("\n", beyond) + "\n");
    }

    private void renew(Collection<String> today) throws IOException {
        if (Boolean.getBoolean("renew")) {
            Files.write(file(), new TreeSet<>(today));
        }
    }

    private Path file() {
        return Released.FOLDER.resolve(name);
    }
}
