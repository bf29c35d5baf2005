package cairn.export;

import cairn.suite.TestData;
import cairn.text.Words;
import java.io.IOException;

/** Data only, for Luogu, QDUOJ and HUSTOJ. QDUOJ finds only unpadded numbers. */
final class PlainZip implements Exporter {
    @Override
    public Packaged export(Bundle bundle) throws IOException {
        bundle.refuseOwnChecker("zip", "it holds only data");
        Archive zip = new Archive("");
        int number = 0;
        for (TestData test : bundle.suite().tests()) {
            zip.add(++number + ".in", test.input());
            zip.add(number + ".out", test.output());
        }
        byte[] bytes = zip.finish();
        String steps = "Upload it as the test data of a problem in Luogu, QDUOJ or HUSTOJ. Set "
                + Words.seconds(bundle.limits().timeMillis()) + " s and "
                + bundle.limits().memoryMib()
                + " MiB there, and paste in what `cairn statement` prints. " + Fps.HUSTOJ_TIME;
        return new Packaged(
                bundle.task().id() + ".zip",
                bytes,
                new Caps(bundle).luogu(bytes.length).warnings(),
                steps);
    }
}
