package cairn.formats.kattis;

import static cairn.formats.write.Capability.CHECKER_FLAGS;
import static cairn.formats.write.Capability.CREDITS;
import static cairn.formats.write.Capability.POINTS_BY_TEST;
import static cairn.formats.write.Capability.SOLUTIONS;
import static cairn.formats.write.Capability.STATEMENT;
import static cairn.formats.write.Capability.VALIDATOR;

import cairn.formats.read.PackageRoot;
import cairn.formats.write.Capability;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.formats.write.PackageWriter;
import cairn.problem.OriginalText;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The legacy Kattis format, of which DOMjudge's and that of 2025-09 are variants. */
public class KattisFormat extends PackageFormat {
    public KattisFormat() {
        this("kattis", KattisWriter::new, Set.of());
    }

    /** A variant, with the capabilities that it adds. */
    KattisFormat(String name, Function<PackageContents, PackageWriter> writer, Set<Capability> more) {
        super(
                name,
                writer,
                null,
                Stream.concat(
                                more.stream(),
                                Stream.of(STATEMENT, CREDITS, SOLUTIONS, VALIDATOR, CHECKER_FLAGS, POINTS_BY_TEST))
                        .collect(Collectors.toSet()));
    }

    @Override
    public Optional<OriginalText.Kind> markup() {
        return Optional.of(OriginalText.Kind.KATTIS_TEX);
    }

    @Override
    public Optional<Opener> recognize(PackageRoot folder) {
        return folder.hasAny("problem.yaml", "domjudge-problem.ini", "data/secret")
                ? Optional.of((root, id, students) -> new KattisReader(root, id))
                : Optional.empty();
    }

    @Override
    public boolean keepsPartialPoints(PackageContents contents) {
        return KattisFiles.checkerGivesScores(contents);
    }

    @Override
    public String shortName(String id) {
        return KattisFiles.shortName(id);
    }
}
