<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>Signs of %1 in %2 of %n segment(s)</source>
        <translation>
            <numerusform>Signs of %1 in %2 of %n segment</numerusform>
            <numerusform>Signs of %1 in %2 of %n segments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed in %1 of %n segment(s)</source>
        <translation>
            <numerusform>Changed in %1 of %n segment</numerusform>
            <numerusform>Changed in %1 of %n segments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Most like %1: %2 of %n segment(s)</source>
        <translation>
            <numerusform>Most like %1: %2 of %n segment</numerusform>
            <numerusform>Most like %1: %2 of %n segments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The segments disagree: %n of them is/are nearer to %1.</source>
        <translation>
            <numerusform>The segments disagree: %n of them is nearer to %1.</numerusform>
            <numerusform>The segments disagree: %n of them are nearer to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) of this recording is/are in the library, which flatters the result.</source>
        <translation>
            <numerusform>%n segment of this recording is in the library, which flatters the result.</numerusform>
            <numerusform>%n segments of this recording are in the library, which flatters the result.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) look(s) like %1: %2.</source>
        <translation>
            <numerusform>%n segment looks like %1: %2.</numerusform>
            <numerusform>%n segments look like %1: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) match(es) nothing: %1.</source>
        <translation>
            <numerusform>%n segment matches nothing: %1.</numerusform>
            <numerusform>%n segments match nothing: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s)</source>
        <translation>
            <numerusform>%n reference</numerusform>
            <numerusform>%n references</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n class</numerusform>
            <numerusform>%n classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>; %n shorter span(s) is/are kept unused</source>
        <translation>
            <numerusform>; %n shorter span is kept unused</numerusform>
            <numerusform>; %n shorter spans are kept unused</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: added %n reference(s) as &quot;%2&quot;.</source>
        <translation>
            <numerusform>%1: added %n reference as &quot;%2&quot;.</numerusform>
            <numerusform>%1: added %n references as &quot;%2&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %n reference(s) in %1.</source>
        <translation>
            <numerusform>Changed %n reference in %1.</numerusform>
            <numerusform>Changed %n references in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n reference(s) from %1.</source>
        <translation>
            <numerusform>Removed %n reference from %1.</numerusform>
            <numerusform>Removed %n references from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n channel(s)</source>
        <translation>
            <numerusform>%n channel</numerusform>
            <numerusform>%n channels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) of other machines or measuring points did not compete.</source>
        <translation>
            <numerusform>%n reference of other machines or measuring points did not compete.</numerusform>
            <numerusform>%n references of other machines or measuring points did not compete.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to look at.</source>
        <translation>
            <numerusform>%n thing to look at.</numerusform>
            <numerusform>%n things to look at.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n recording(s).</source>
        <translation>
            <numerusform>Added %n recording.</numerusform>
            <numerusform>Added %n recordings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 brings %n new reference(s); %2 are here already.</source>
        <translation>
            <numerusform>%1 brings %n new reference; %2 are here already.</numerusform>
            <numerusform>%1 brings %n new references; %2 are here already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n reference(s).</source>
        <translation>
            <numerusform>Added %n reference.</numerusform>
            <numerusform>Added %n references.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n reference(s); %1 were there already.</source>
        <translation>
            <numerusform>Added %n reference; %1 were there already.</numerusform>
            <numerusform>Added %n references; %1 were there already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n reference(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n reference to %1.</numerusform>
            <numerusform>Wrote %n references to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n alert(s)</source>
        <translation>
            <numerusform>%n alert</numerusform>
            <numerusform>%n alerts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s): %1.</source>
        <translation>
            <numerusform>%n recording: %1.</numerusform>
            <numerusform>%n recordings: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sustained rise in %n recording(s)</source>
        <translation>
            <numerusform>No sustained rise in %n recording</numerusform>
            <numerusform>No sustained rise in %n recordings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of other kinds was/were passed over.</source>
        <translation>
            <numerusform>%n file of other kinds was passed over.</numerusform>
            <numerusform>%n files of other kinds were passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) was/were taken from an interrupted run.</source>
        <translation>
            <numerusform>%n result was taken from an interrupted run.</numerusform>
            <numerusform>%n results were taken from an interrupted run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) repeats/repeat another, byte for byte.</source>
        <translation>
            <numerusform>%n file repeats another, byte for byte.</numerusform>
            <numerusform>%n files repeat another, byte for byte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read; the Batch view says why.</source>
        <translation>
            <numerusform>%n file could not be read; the Batch view says why.</numerusform>
            <numerusform>%n files could not be read; the Batch view says why.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) wait for your answer.</source>
        <translation>
            <numerusform>%n recording waits for your answer.</numerusform>
            <numerusform>%n recordings wait for your answer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>modescope::AddFolderDialog</name>
    <message numerus="yes">
        <source>%n recording(s) of: %1.</source>
        <translation>
            <numerusform>%n recording of: %1.</numerusform>
            <numerusform>%n recordings of: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>modescope::AddReferenceDialog</name>
    <message numerus="yes">
        <source>It gives %n reference(s) of %1 samples.</source>
        <translation>
            <numerusform>It gives %n reference of %1 samples.</numerusform>
            <numerusform>It gives %n references of %1 samples.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>modescope::Banner</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>modescope::ImportDialog</name>
    <message numerus="yes">
        <source>The same for the %n other file(s) of this kind being opened</source>
        <translation>
            <numerusform>The same for the %n other file of this kind being opened</numerusform>
            <numerusform>The same for the %n other files of this kind being opened</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>modescope::LibraryDocument</name>
    <message numerus="yes">
        <source>Added %n reference(s) as %1.</source>
        <translation>
            <numerusform>Added %n reference as %1.</numerusform>
            <numerusform>Added %n references as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Reference(s)</source>
        <translation>
            <numerusform>Remove %n Reference</numerusform>
            <numerusform>Remove %n References</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n reference(s). Edit ▸ Undo brings it/them back.</source>
        <translation>
            <numerusform>Removed %n reference. Edit ▸ Undo brings it back.</numerusform>
            <numerusform>Removed %n references. Edit ▸ Undo brings them back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>modescope::LibraryModel</name>
    <message numerus="yes">
        <source>%n reference(s)</source>
        <translation>
            <numerusform>%n reference</numerusform>
            <numerusform>%n references</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>modescope::Workspace</name>
    <message numerus="yes">
        <source>Opened %n more file(s).</source>
        <translation>
            <numerusform>Opened %n more file.</numerusform>
            <numerusform>Opened %n more files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of another kind was/were left out.</source>
        <translation>
            <numerusform>%n of another kind was left out.</numerusform>
            <numerusform>%n of another kind were left out.</numerusform>
        </translation>
    </message>
</context>
</TS>
