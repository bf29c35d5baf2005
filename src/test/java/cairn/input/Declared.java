package cairn.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.api.Format;
import cairn.api.Limits;
import cairn.api.Problem;
import cairn.api.Registry;
import cairn.api.Spec;
import cairn.input.report.ValidationReport;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The format and limits that a spec registers, obtained without a folder or a compiler. */
public record Declared(Format<?> format, Limits limits) {
    public static Declared of(Spec spec) {
        List<Declared> registered = new ArrayList<>();
        spec.register((Registry) Proxy.newProxyInstance(
                Registry.class.getClassLoader(), new Class<?>[] {Registry.class}, (registry, method, parts) -> {
                    Limits limits = ((Problem<?>) parts[0]).profiles().get(0);
                    return registered.add(new Declared((Format<?>) parts[1], limits));
                }));
        return registered.get(0);
    }

    public ValidationReport validate(String file) {
        return validate(file.getBytes(UTF_8));
    }

    ValidationReport validate(byte[] file) {
        return new CaseReader<>(new ByteArrayInputStream(file), format, limits).finish();
    }

    /** The file in the canonical layout, or empty if it has an error worse than layout. */
    Optional<String> normalize(byte[] file) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CaseReader<?> reader = new CaseReader<>(new ByteArrayInputStream(file), format, limits);
        CaseWriter writer = new CaseWriter(out, format, reader.declaredCases());
        ValidationReport report = reader.withListener(writer).finish();
        writer.finish();
        assertEquals(validate(file), report, "the fast paths find what the slow path does");
        return report.isReadable() ? Optional.of(out.toString(UTF_8)) : Optional.empty();
    }

    /** The file, written again from the recorded values of its cases. */
    String rewrite(byte[] file) {
        CaseReader<?> reader = new CaseReader<>(new ByteArrayInputStream(file), format, limits).recordingValues();
        List<CaseValues> cases = new ArrayList<>();
        while (reader.next() != null) {
            cases.add(reader.caseValues());
        }
        return CaseWriter.text(format, cases);
    }
}
