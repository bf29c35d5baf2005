package cairn.search;

import cairn.text.Tape;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A file to try a solution on. It is made only when its turn comes.
 *
 * @param name the test or shape that it is; empty for small random cases
 */
public record Probe(String name, Supplier<Optional<List<Tape>>> cases) {}
