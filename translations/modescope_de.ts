<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Message</name>
    <message>
        <source>%1: too long to analyse in one piece. Choose a span of at most %2 samples.</source>
        <translation>%1: zu lang für eine Analyse am Stück. Wählen Sie einen Abschnitt von höchstens %2 Werten.</translation>
    </message>
    <message>
        <source>%1: too short to analyse. Choose a span of at least %2 samples.</source>
        <translation>%1: zu kurz für eine Analyse. Wählen Sie einen Abschnitt von mindestens %2 Werten.</translation>
    </message>
    <message>
        <source>%1: the signal is constant at %2. Check the sensor, or choose another channel or span.</source>
        <translation>%1: Das Signal ist konstant %2. Prüfen Sie den Sensor, oder wählen Sie einen anderen Kanal oder Abschnitt.</translation>
    </message>
    <message>
        <source>%1: values from %2 to %3 cannot be a measurement. Check the file and the scale.</source>
        <translation>%1: Werte von %2 bis %3 können keine Messwerte sein. Prüfen Sie die Datei und den Faktor.</translation>
    </message>
    <message>
        <source>%1, channel %2, %3 samples</source>
        <translation>%1, Kanal %2, %3 Werte</translation>
    </message>
    <message>
        <source>%1: too long to decompose in %2 GB of memory. Choose a span of at most %3 samples, or fewer IMFs.</source>
        <translation>%1: zu lang für eine Zerlegung in %2 GB Arbeitsspeicher. Wählen Sie einen Abschnitt von höchstens %3 Werten oder weniger IMFs.</translation>
    </message>
    <message>
        <source>%1: too long for CEEMDAN with %2 trials. Choose a span of at most %3 samples, fewer trials, or EEMD.</source>
        <translation>%1: zu lang für CEEMDAN mit %2 Durchläufen. Wählen Sie einen Abschnitt von höchstens %3 Werten, weniger Durchläufe oder EEMD.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Literal</source>
        <translation>Wortgetreu</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>IMFs compared</source>
        <translation>Verglichene IMFs</translation>
    </message>
    <message>
        <source>How many modes&apos; densities are compared, from the fastest on. A short segment may support fewer.</source>
        <translation>Von wie vielen Moden die Dichten verglichen werden, ab der schnellsten. Ein kurzes Segment gibt womöglich weniger her.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>The probability in each cell gives all modes the same weight. The density itself lets the faintest ones decide.</source>
        <translation>Der Anteil (die Wahrscheinlichkeit) je Zelle gewichtet alle Moden gleich. Die Dichte selbst lässt die schwächsten entscheiden.</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Anteil je Zelle</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>How much each density is smoothed, as a multiple of Silverman&apos;s rule.</source>
        <translation>Wie stark jede Dichte geglättet wird, als Vielfaches der Silverman-Regel.</translation>
    </message>
    <message>
        <source>Grid span</source>
        <translation>Gitterbreite</translation>
    </message>
    <message>
        <source>How far to either side of zero the densities are compared cell by cell, in typical standard deviations of the references.</source>
        <translation>Wie weit beiderseits von null die Dichten Zelle für Zelle verglichen werden, in typischen Standardabweichungen der Referenzen.</translation>
    </message>
    <message>
        <source>Grid cells</source>
        <translation>Gitterzellen</translation>
    </message>
    <message>
        <source>Into how many cells that span is divided.</source>
        <translation>In wie viele Zellen diese Breite geteilt wird.</translation>
    </message>
    <message>
        <source>IMFs modelled</source>
        <translation>IMF-Modelle</translation>
    </message>
    <message>
        <source>How many modes of a plain EMD get an autoregressive model.</source>
        <translation>Wie viele Moden einer einfachen EMD ein autoregressives Modell erhalten.</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Koeffizienten</translation>
    </message>
    <message>
        <source>How many of each model&apos;s first coefficients are features, beside its residual variance. It is also the lowest order that is tried.</source>
        <translation>Wie viele der ersten Koeffizienten jedes Modells neben seiner Restvarianz Merkmale sind. Dies ist auch die niedrigste versuchte Ordnung.</translation>
    </message>
    <message>
        <source>Highest order</source>
        <translation>Höchste Ordnung</translation>
    </message>
    <message>
        <source>Orders up to this are tried, and that of least final prediction error is taken.</source>
        <translation>Ordnungen bis zu dieser werden versucht; die mit dem kleinsten finalen Vorhersagefehler wird genommen.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Standardised by the references, all features have the same weight. Raw, the residual variances have none.</source>
        <translation>An den Referenzen standardisiert, haben alle Merkmale dasselbe Gewicht. Roh haben die Restvarianzen keines.</translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation>Standardisiert</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>The shape of the boundary that each support vector machine draws.</source>
        <translation>Die Form der Grenze, die jede Support-Vektor-Maschine zieht.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>Polynom</translation>
    </message>
    <message>
        <source>RBF</source>
        <translation>RBF</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>Cost (C)</source>
        <translation>Kosten (C)</translation>
    </message>
    <message>
        <source>How hard a machine tries to put every reference on its right side.</source>
        <translation>Wie sehr eine SVM versucht, jede Referenz auf die richtige Seite zu bringen.</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Of the polynomial kernel.</source>
        <translation>Des Polynomkerns.</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>The kernel&apos;s scale. By default, one over the number of features.</source>
        <translation>Die Skala des Kerns. Standard ist eins durch die Zahl der Merkmale.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>How segments are compared with the references. SD compares the densities of their EEMD modes, and AR-SVM models of their EMD modes. Auto adds their spectra to SD, and best survives another load or speed.</source>
        <translation>Wie Segmente mit den Referenzen verglichen werden. SD vergleicht die Dichten ihrer EEMD-Moden, AR-SVM Modelle ihrer EMD-Moden. Auto nimmt zu SD die Spektren hinzu und verträgt eine andere Last oder Drehzahl am besten.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Literal follows the papers&apos; texts: independent noise, sifting until a mode is an IMF, densities, and raw features. It is slower and less accurate. Custom leaves those four settings as they are.</source>
        <translation>„Wortgetreu“ folgt dem Text der Fachartikel: unabhängiges Rauschen, Sieben, bis eine Mode eine IMF ist, Dichten und rohe Merkmale. Das ist langsamer und weniger treffsicher. „Eigene“ lässt diese vier Einstellungen, wie sie sind.</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; has too few segments for %2 as references and one to test. Add recordings of it, or choose fewer references or shorter segments.</source>
        <translation>Die Klasse „%1“ hat zu wenige Segmente für %2 als Referenzen und eines zum Testen. Fügen Sie Messungen hinzu, oder wählen Sie weniger Referenzen oder kürzere Segmente.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Drawn references come from other recordings than the tests, where there are any. The first paper takes the first segment of each class and tests them all; given a folder of the CWRU or PHM 2009 files, this finds its classes.</source>
        <translation>Gezogene Referenzen stammen nach Möglichkeit aus anderen Messungen als die Tests. Der erste Fachartikel nimmt das erste Segment jeder Klasse und testet alle; in einem Ordner mit den CWRU- oder PHM-2009-Dateien werden seine Klassen gefunden.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezogen</translation>
    </message>
    <message>
        <source>First paper</source>
        <translation>Erster Artikel</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Which are evaluated. All get the same references and tests.</source>
        <translation>Welche bewertet werden. Alle erhalten dieselben Referenzen und Tests.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>How many segments of each class are references.</source>
        <translation>Wie viele Segmente jeder Klasse Referenzen sind.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>How often the references are drawn. The seed chooses them.</source>
        <translation>Wie oft die Referenzen gezogen werden. Der Startwert wählt sie aus.</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Samples in a segment. By default 5000, or three turns of the shaft if that is longer.</source>
        <translation>Werte je Segment. Standard sind 5000 oder, wenn das länger ist, drei Umdrehungen der Welle.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>At most so many of each recording are used. By default all.</source>
        <translation>Höchstens so viele jeder Messung werden verwendet. Standard sind alle.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Also takes each class out of the library in turn, to count how often a new fault rightly matches nothing.</source>
        <translation>Nimmt außerdem reihum jede Klasse aus der Bibliothek, um zu zählen, wie oft ein neuer Schaden zu Recht zu nichts passt.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Each class</source>
        <translation>Jede Klasse</translation>
    </message>
    <message>
        <source>Shaft %1 makes fewer than the %2 whole turns that an average needs. Choose a longer span.</source>
        <translation>Welle %1 macht weniger als die %2 vollen Umdrehungen, die eine Mittelung braucht. Wählen Sie einen längeren Abschnitt.</translation>
    </message>
    <message>
        <source>On shaft %1, the mesh of stage %2 and its sidebands lie above what the sample rate shows. Record at a higher rate.</source>
        <translation>Auf Welle %1 liegen der Zahneingriff der Stufe %2 und seine Seitenbänder über dem, was die Abtastrate zeigt. Messen Sie mit höherer Rate.</translation>
    </message>
    <message>
        <source>Mesh harmonics</source>
        <translation>Harmonische</translation>
    </message>
    <message>
        <source>Cuts each average off half a harmonic above this one of its shaft&apos;s highest mesh. By default it keeps all that the sample rate shows.</source>
        <translation>Schneidet jede Mittelung eine halbe Harmonische über dieser Harmonischen des höchsten Zahneingriffs ihrer Welle ab. Standardmäßig bleibt alles, was die Abtastrate zeigt.</translation>
    </message>
    <message>
        <source>Sidebands</source>
        <translation>Seitenbänder</translation>
    </message>
    <message>
        <source>How many sidebands on either side of the mesh count toward the sideband ratio.</source>
        <translation>Wie viele Seitenbänder beiderseits des Zahneingriffs zum Seitenbandverhältnis zählen.</translation>
    </message>
    <message>
        <source>%1: the tachometer shows no whole turn in this span. Choose a longer one.</source>
        <translation>%1: Der Tacho zeigt in diesem Abschnitt keine volle Umdrehung. Wählen Sie einen längeren.</translation>
    </message>
    <message>
        <source>Up to (Hz)</source>
        <translation>Bis (Hz)</translation>
    </message>
    <message>
        <source>Where the Hilbert spectrum ends, in Hz. By default at half the sample rate.</source>
        <translation>Wo das Hilbert-Spektrum endet, in Hz. Standard ist die halbe Abtastrate.</translation>
    </message>
    <message>
        <source>Frequency steps</source>
        <translation>Frequenzschritte</translation>
    </message>
    <message>
        <source>Into how many bands the Hilbert spectrum parts the frequencies.</source>
        <translation>In wie viele Bänder das Hilbert-Spektrum die Frequenzen teilt.</translation>
    </message>
    <message>
        <source>Time steps</source>
        <translation>Zeitschritte</translation>
    </message>
    <message>
        <source>Into how many stretches the Hilbert spectrum parts the time.</source>
        <translation>In wie viele Stücke das Hilbert-Spektrum die Zeit teilt.</translation>
    </message>
    <message>
        <source>The span is too short to measure from %1 Hz. That takes at least %2 s.</source>
        <translation>Der Abschnitt ist zu kurz, um ab %1 Hz zu messen. Dazu sind mindestens %2 s nötig.</translation>
    </message>
    <message>
        <source>The sample rate is too low to measure up to %1 Hz. That takes at least %2 Hz.</source>
        <translation>Die Abtastrate ist zu niedrig, um bis %1 Hz zu messen. Dazu sind mindestens %2 Hz nötig.</translation>
    </message>
    <message>
        <source>Velocity needs a unit of acceleration, velocity or displacement. Give the unit, or the sensor&apos;s sensitivity.</source>
        <translation>Die Schwinggeschwindigkeit braucht eine Einheit der Beschleunigung, der Geschwindigkeit oder des Wegs. Geben Sie die Einheit oder die Empfindlichkeit des Sensors an.</translation>
    </message>
    <message>
        <source>Choose the machine&apos;s group and support, or your own limits.</source>
        <translation>Wählen Sie Gruppe und Aufstellung der Maschine oder eigene Grenzen.</translation>
    </message>
    <message>
        <source>Give three limits above zero that rise from zone B to zone D.</source>
        <translation>Geben Sie drei Grenzen über null an, die von Zone B bis Zone D steigen.</translation>
    </message>
    <message>
        <source>ISO 20816-3 covers %1 to %2 rpm. Give your own limits.</source>
        <translation>ISO 20816-3 gilt von %1 bis %2 U/min. Geben Sie eigene Grenzen an.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>The machine&apos;s group and support in ISO 20816-3. Group 1 is above 300 kW, group 2 from 15 to 300 kW. A support is rigid if its lowest natural frequency is at least 25 % above the shaft&apos;s. Pumps and gear units need your own limits.</source>
        <translation>Gruppe und Aufstellung der Maschine nach ISO 20816-3. Gruppe 1 liegt über 300 kW, Gruppe 2 zwischen 15 und 300 kW. Eine Aufstellung ist starr, wenn ihre tiefste Eigenfrequenz mindestens 25 % über der Drehfrequenz liegt. Pumpen und Getriebe brauchen eigene Grenzen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Group 1, rigid</source>
        <translation>Gruppe 1, starr</translation>
    </message>
    <message>
        <source>Group 1, flexible</source>
        <translation>Gruppe 1, elast.</translation>
    </message>
    <message>
        <source>Group 2, rigid</source>
        <translation>Gruppe 2, starr</translation>
    </message>
    <message>
        <source>Group 2, flexible</source>
        <translation>Gruppe 2, elast.</translation>
    </message>
    <message>
        <source>Own limits</source>
        <translation>Eigene Grenzen</translation>
    </message>
    <message>
        <source>Zone B above (mm/s RMS)</source>
        <translation>B ab (mm/s eff.)</translation>
    </message>
    <message>
        <source>Your own limit for a new machine, in mm/s RMS.</source>
        <translation>Ihre eigene Grenze für eine neue Maschine, als Effektivwert in mm/s.</translation>
    </message>
    <message>
        <source>Zone C above (mm/s RMS)</source>
        <translation>C ab (mm/s eff.)</translation>
    </message>
    <message>
        <source>Your own limit for long-term running, in mm/s RMS.</source>
        <translation>Ihre eigene Grenze für den Dauerbetrieb, als Effektivwert in mm/s.</translation>
    </message>
    <message>
        <source>Zone D above (mm/s RMS)</source>
        <translation>D ab (mm/s eff.)</translation>
    </message>
    <message>
        <source>Your own limit above which damage is likely, in mm/s RMS.</source>
        <translation>Ihre eigene Grenze, über der Schäden wahrscheinlich sind, als Effektivwert in mm/s.</translation>
    </message>
    <message>
        <source>The number of balls must be a whole number from 3 to 1000, not %1.</source>
        <translation>Die Zahl der Wälzkörper muss eine ganze Zahl von 3 bis 1000 sein, nicht %1.</translation>
    </message>
    <message>
        <source>The contact angle must be from 0 to 90 degrees, not %1.</source>
        <translation>Der Druckwinkel muss zwischen 0 und 90 Grad liegen, nicht bei %1.</translation>
    </message>
    <message>
        <source>%1 balls of diameter %2 do not suit a pitch diameter of %3. Give both diameters in one unit, the ball&apos;s first, and count the balls of one row.</source>
        <translation>%1 Wälzkörper mit dem Durchmesser %2 passen nicht zu einem Teilkreisdurchmesser von %3. Geben Sie beide Durchmesser in einer Einheit an, den des Wälzkörpers zuerst, und zählen Sie die Wälzkörper einer Reihe.</translation>
    </message>
    <message>
        <source>BPFO %1, BPFI %2, FTF %3 and BSF %4 cannot be one bearing&apos;s. Give them in that order as multiples of the shaft&apos;s speed: BPFO lies below BPFI, and FTF near 0.4.</source>
        <translation>BPFO %1, BPFI %2, FTF %3 und BSF %4 können nicht zu einem Lager gehören. Geben Sie sie in dieser Reihenfolge als Vielfache der Drehfrequenz an: BPFO liegt unter BPFI und FTF nahe 0,4.</translation>
    </message>
    <message>
        <source>A machine can have %1 bearings and %2 gear stages. Keep those near the sensor.</source>
        <translation>Eine Maschine kann %1 Lager und %2 Getriebestufen haben. Behalten Sie die nahe am Sensor.</translation>
    </message>
    <message>
        <source>There is no shaft %1: the last is shaft %2. Add the gear stages that lead to it.</source>
        <translation>Es gibt keine Welle %1: Die letzte ist Welle %2. Fügen Sie die Getriebestufen hinzu, die zu ihr führen.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>Statistical distance</source>
        <translation>Statistischer Abstand</translation>
    </message>
    <message>
        <source>AR-SVM</source>
        <translation>AR-SVM</translation>
    </message>
    <message>
        <source>Distance behind the hyperplane</source>
        <translation>Abstand hinter der Hyperebene</translation>
    </message>
    <message>
        <source>%1: there is no IMF %2. Choose from 1 to %3, or ask for more IMFs.</source>
        <translation>%1: Es gibt keine IMF %2. Wählen Sie von 1 bis %3, oder fordern Sie mehr IMFs an.</translation>
    </message>
    <message>
        <source>%1 has no unit of acceleration, velocity or displacement, so it cannot be shown as another of them. Give its unit, such as g or mm/s, or its sensor&apos;s sensitivity.</source>
        <translation>%1 hat keine Einheit der Beschleunigung, der Geschwindigkeit oder des Wegs und lässt sich daher nicht als eine andere dieser Größen zeigen. Geben Sie die Einheit an, etwa g oder mm/s, oder die Empfindlichkeit des Sensors.</translation>
    </message>
    <message>
        <source>%1: order tracking would give more than %2 samples. Choose a shorter span, or one without the slowest turns.</source>
        <translation>%1: Die Ordnungsanalyse ergäbe mehr als %2 Werte. Wählen Sie einen kürzeren Abschnitt oder einen ohne die langsamsten Umdrehungen.</translation>
    </message>
    <message>
        <source>Narrowness</source>
        <translation>Strafterm</translation>
    </message>
    <message>
        <source>VMD&apos;s penalty on bandwidth. Raise it to part close tones; lower it to keep the sidebands of impacts in one mode.</source>
        <translation>Der Strafterm der VMD für Bandbreite. Erhöhen Sie ihn, um nahe Töne zu trennen; senken Sie ihn, um die Seitenbänder von Stößen in einer Mode zu halten.</translation>
    </message>
    <message>
        <source>First centres</source>
        <translation>Startfrequenzen</translation>
    </message>
    <message>
        <source>Where VMD&apos;s modes start: on the highest peaks of the spectrum, or evenly spread up to half the sample rate.</source>
        <translation>Wo die Moden der VMD beginnen: auf den höchsten Spitzen des Spektrums oder gleichmäßig verteilt bis zur halben Abtastrate.</translation>
    </message>
    <message>
        <source>On peaks</source>
        <translation>Auf Spitzen</translation>
    </message>
    <message>
        <source>Evenly spread</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation>Max. Iterationen</translation>
    </message>
    <message>
        <source>VMD ends when its modes have settled, or after this many iterations.</source>
        <translation>Die VMD endet, wenn ihre Moden stabil sind, oder nach so vielen Iterationen.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>How many noisy copies are decomposed and averaged. More give steadier modes and take longer. With paired noise, an odd number is rounded up.</source>
        <translation>Wie viele verrauschte Kopien zerlegt und gemittelt werden. Mehr ergeben stabilere Moden und dauern länger. Bei gepaartem Rauschen wird eine ungerade Zahl aufgerundet.</translation>
    </message>
    <message>
        <source>Added noise</source>
        <translation>Rauschstärke</translation>
    </message>
    <message>
        <source>Standard deviation of the added noise, relative to the signal&apos;s. It keeps impacts and tones from mixing in one mode.</source>
        <translation>Standardabweichung des zugefügten Rauschens, relativ zu der des Signals. Es verhindert, dass sich Stöße und Töne in einer Mode mischen.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Chooses the noise. One seed always gives one result.</source>
        <translation>Wählt das Rauschen. Derselbe Startwert ergibt immer dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Paired, each noise series is used with both signs, so that it cancels. Otherwise each trial has its own.</source>
        <translation>Gepaart wird jede Rauschfolge mit beiden Vorzeichen verwendet, sodass sie sich aufhebt. Sonst hat jeder Durchlauf seine eigene.</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Gepaart</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Unabhängig</translation>
    </message>
    <message>
        <source>Stop sifting</source>
        <translation>Sieben bis</translation>
    </message>
    <message>
        <source>When a mode counts as finished: after a fixed number of sifts, once its extrema have settled (S-number), or once a sift changes little (Cauchy).</source>
        <translation>Wann eine Mode als fertig gilt: nach einer festen Zahl von Siebungen, sobald ihre Extrema stabil sind (S-Zahl) oder sobald eine Siebung wenig ändert (Cauchy).</translation>
    </message>
    <message>
        <source>Fixed sifts</source>
        <translation>Feste Anzahl</translation>
    </message>
    <message>
        <source>S-number</source>
        <translation>S-Zahl</translation>
    </message>
    <message>
        <source>Cauchy</source>
        <translation>Cauchy</translation>
    </message>
    <message>
        <source>Sifts</source>
        <translation>Siebungen</translation>
    </message>
    <message>
        <source>How often the mean envelope is subtracted to get one mode. Ten split noise into octave bands.</source>
        <translation>Wie oft die mittlere Hüllkurve abgezogen wird, um eine Mode zu erhalten. Zehn teilen Rauschen in Oktavbänder.</translation>
    </message>
    <message>
        <source>For how many sifts in a row the number of extrema must stay the same.</source>
        <translation>Über wie viele Siebungen in Folge die Zahl der Extrema gleich bleiben muss.</translation>
    </message>
    <message>
        <source>Cauchy limit</source>
        <translation>Cauchy-Grenze</translation>
    </message>
    <message>
        <source>Sifting ends when one sift removes less than this share of the energy.</source>
        <translation>Das Sieben endet, wenn eine Siebung weniger als diesen Anteil der Energie entfernt.</translation>
    </message>
    <message>
        <source>EMD splits the signal into modes, from fast to slow. EEMD averages many EMDs of noisy copies, which separates them more cleanly. CEEMDAN averages after each mode, and leaves less noise in them. VMD finds narrow bands.</source>
        <translation>EMD zerlegt das Signal in Moden, von schnell nach langsam. EEMD mittelt viele EMDs verrauschter Kopien, was sie sauberer trennt. CEEMDAN mittelt nach jeder Mode und lässt weniger Rauschen in ihnen. VMD findet schmale Bänder.</translation>
    </message>
    <message>
        <source>EEMD</source>
        <translation>EEMD</translation>
    </message>
    <message>
        <source>EMD</source>
        <translation>EMD</translation>
    </message>
    <message>
        <source>CEEMDAN</source>
        <translation>CEEMDAN</translation>
    </message>
    <message>
        <source>VMD</source>
        <translation>VMD</translation>
    </message>
    <message>
        <source>IMFs</source>
        <translation>IMFs</translation>
    </message>
    <message>
        <source>How many modes (intrinsic mode functions) to extract. By default, as many as the length supports, and five for VMD.</source>
        <translation>Wie viele Moden (intrinsische Modenfunktionen) gewonnen werden. Standard sind so viele, wie die Länge hergibt, bei VMD fünf.</translation>
    </message>
    <message>
        <source>%1 cannot give a resolution of %2 Hz. Choose one from %3 to %4 Hz; a finer one needs a longer span.</source>
        <translation>%1 erlaubt keine Auflösung von %2 Hz. Wählen Sie eine von %3 bis %4 Hz; eine feinere braucht einen längeren Abschnitt.</translation>
    </message>
    <message>
        <source>%1 has %2 samples, but a spectrum takes from %3 to %4. Choose another span.</source>
        <translation>%1 hat %2 Werte, ein Spektrum braucht aber %3 bis %4. Wählen Sie einen anderen Abschnitt.</translation>
    </message>
    <message>
        <source>%1 is constant. Check the sensor, or choose another channel.</source>
        <translation>%1 ist konstant. Prüfen Sie den Sensor, oder wählen Sie einen anderen Kanal.</translation>
    </message>
    <message>
        <source>%1 has values too large or too small to square. Scale them.</source>
        <translation>%1 hat Werte, die zum Quadrieren zu groß oder zu klein sind. Skalieren Sie sie.</translation>
    </message>
    <message>
        <source>%1 holds nothing above %2 Hz, which is half its rate. Choose a band from 0 Hz up to that, not from %3 to %4 Hz.</source>
        <translation>%1 enthält nichts über %2 Hz, der halben Abtastrate. Wählen Sie ein Band zwischen 0 Hz und diesem Wert, nicht von %3 bis %4 Hz.</translation>
    </message>
    <message>
        <source>%1 is too short for a band from %2 to %3 Hz. Choose one at least %4 Hz wide.</source>
        <translation>%1 ist zu kurz für ein Band von %2 bis %3 Hz. Wählen Sie ein mindestens %4 Hz breites.</translation>
    </message>
    <message>
        <source>%1 has no shaft speed, which orders need. Give it in rpm.</source>
        <translation>%1 hat keine Drehzahl, die für Ordnungen nötig ist. Geben Sie sie in U/min an.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Amplitude shows tones, and density noise. An envelope shows how often impacts repeat, and the kurtogram in which band they are. The cepstrum shows evenly spaced lines, and the spectrogram change with time.</source>
        <translation>Die Amplitude zeigt Töne, die Dichte Rauschen. Eine Hüllkurve zeigt, wie oft sich Stöße wiederholen, und das Kurtogramm, in welchem Band sie liegen. Das Cepstrum zeigt gleichabständige Linien, das Spektrogramm den zeitlichen Verlauf.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Density (PSD)</source>
        <translation>Dichte (PSD)</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Hüllkurve</translation>
    </message>
    <message>
        <source>Envelope²</source>
        <translation>Hüllkurve²</translation>
    </message>
    <message>
        <source>Cepstrum</source>
        <translation>Cepstrum</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Kurtogram</source>
        <translation>Kurtogramm</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Integrates or differentiates the spectrum. The recording&apos;s unit must be one of acceleration, velocity or displacement.</source>
        <translation>Integriert oder differenziert das Spektrum. Die Messung braucht eine Einheit der Beschleunigung, der Geschwindigkeit oder des Wegs.</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Wie gemessen</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Frequency in</source>
        <translation>Frequenz in</translation>
    </message>
    <message>
        <source>Hz, cycles per minute, or multiples of the shaft&apos;s speed.</source>
        <translation>Hz, Zyklen pro Minute oder Vielfache der Drehfrequenz.</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>CPM</source>
        <translation>CPM</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordnungen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>A logarithmic scale shows faint lines beside strong ones. Decibels count from 1 of the unit.</source>
        <translation>Eine logarithmische Skala zeigt schwache Linien neben starken. Dezibel beziehen sich auf 1 der Einheit.</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Decibels</source>
        <translation>Dezibel</translation>
    </message>
    <message>
        <source>Prewhitening</source>
        <translation>Prewhitening</translation>
    </message>
    <message>
        <source>Cepstral prewhitening flattens the spectrum first, so that the tones of gears and shafts do not hide impacts. Amplitudes then have no unit.</source>
        <translation>Cepstrales Prewhitening ebnet zuerst das Spektrum ein, damit die Töne von Zahnrädern und Wellen keine Stöße verdecken. Amplituden haben dann keine Einheit.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Amplitude as</source>
        <translation>Amplitude als</translation>
    </message>
    <message>
        <source>A tone&apos;s RMS is 0.707 of its peak value, and its peak to peak twice that value.</source>
        <translation>Der Effektivwert eines Tons ist das 0,707-Fache seines Spitzenwerts, Spitze-Spitze das Doppelte.</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>Effektivwert</translation>
    </message>
    <message>
        <source>Peak to peak</source>
        <translation>Spitze-Spitze</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Hann suits most work. Flat top draws amplitudes truest, Blackman-Harris shows faint lines near strong ones, and rectangular suits a single transient.</source>
        <translation>Hann passt meistens. Flattop zeigt Amplituden am genauesten, Blackman-Harris schwache Linien nahe starken, und Rechteck passt zu einem einzelnen transienten Vorgang.</translation>
    </message>
    <message>
        <source>Hann</source>
        <translation>Hann</translation>
    </message>
    <message>
        <source>Hamming</source>
        <translation>Hamming</translation>
    </message>
    <message>
        <source>Blackman-Harris</source>
        <translation>Blackman-Harris</translation>
    </message>
    <message>
        <source>Flat top</source>
        <translation>Flattop</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Resolution (Hz)</source>
        <translation>Auflösung (Hz)</translation>
    </message>
    <message>
        <source>The spacing of the lines in Hz. A coarser one leaves more segments to average. By default the finest, except for a density or a spectrogram.</source>
        <translation>Der Linienabstand in Hz. Ein gröberer lässt mehr Segmente zum Mitteln. Standard ist der feinste, außer bei Dichte und Spektrogramm.</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>Mittelung</translation>
    </message>
    <message>
        <source>Whether each line shows the mean power of the segments, or the highest.</source>
        <translation>Ob jede Linie die mittlere Leistung der Segmente zeigt oder die höchste.</translation>
    </message>
    <message>
        <source>Mean power</source>
        <translation>Mittlere Leistung</translation>
    </message>
    <message>
        <source>Peak hold</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Overlap (%)</source>
        <translation>Überlappung (%)</translation>
    </message>
    <message>
        <source>How much of a segment the next one shares, in percent.</source>
        <translation>Wie viel eines Segments das nächste mit ihm teilt, in Prozent.</translation>
    </message>
    <message>
        <source>Low cut (Hz)</source>
        <translation>Hochpass (Hz)</translation>
    </message>
    <message>
        <source>Integrating magnifies slow drift, so the lines below this many Hz are dropped.</source>
        <translation>Integrieren verstärkt langsame Drift, daher entfallen die Linien unter so vielen Hz.</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Spitzen</translation>
    </message>
    <message>
        <source>How many of the strongest peaks are listed.</source>
        <translation>Wie viele der stärksten Spitzen aufgelistet werden.</translation>
    </message>
    <message>
        <source>Shaft speed</source>
        <translation>Drehzahl</translation>
    </message>
    <message>
        <source>Refined, the speed moves to a clear 1× peak within 3 % of it, if there is one.</source>
        <translation>Verfeinert rückt die Drehzahl auf eine deutliche 1×-Spitze innerhalb von 3 %, falls es eine gibt.</translation>
    </message>
    <message>
        <source>Refine from the 1× peak</source>
        <translation>An 1× verfeinern</translation>
    </message>
    <message>
        <source>Exactly as given</source>
        <translation>Wie angegeben</translation>
    </message>
    <message>
        <source>%1: these are not a tachometer&apos;s regular pulses. Choose the tachometer&apos;s channel, or a span in which it works.</source>
        <translation>%1: Das sind nicht die regelmäßigen Impulse eines Tachos. Wählen Sie den Tachokanal oder einen Abschnitt, in dem er arbeitet.</translation>
    </message>
    <message>
        <source>%1: the pulses break off at sample %2. Choose a span before or after that, or check that this is the tachometer&apos;s channel.</source>
        <translation>%1: Die Impulse brechen bei Wert %2 ab. Wählen Sie einen Abschnitt davor oder danach, oder prüfen Sie, ob dies der Tachokanal ist.</translation>
    </message>
    <message>
        <source>%1: too few pulses (%2) for the %3 turns that a speed needs. Choose a longer span, and check the channel and its pulses a turn.</source>
        <translation>%1: zu wenige Impulse (%2) für die %3 Umdrehungen, die eine Drehzahl braucht. Wählen Sie einen längeren Abschnitt, und prüfen Sie den Kanal und seine Impulse je Umdrehung.</translation>
    </message>
    <message>
        <source>%1: missing pulses filled in: %2; edges out of step left out: %3.</source>
        <translation>%1: fehlende Impulse ergänzt: %2; Flanken außer Takt ausgelassen: %3.</translation>
    </message>
    <message>
        <source>%1: the speed is that of samples %2 to %3, since only they have pulses.</source>
        <translation>%1: Die Drehzahl ist die der Werte %2 bis %3, da nur sie Impulse haben.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>How many recordings show the machine healthy. By default a fifth of all, from 3 to 30.</source>
        <translation>Wie viele Messungen die Maschine intakt zeigen. Standard ist ein Fünftel aller, von 3 bis 30.</translation>
    </message>
    <message>
        <source>From number</source>
        <translation>Ab Nummer</translation>
    </message>
    <message>
        <source>The baseline&apos;s first recording, counted from the earliest, such as the first after an overhaul. Only recordings after the baseline can raise an alarm.</source>
        <translation>Die erste Messung der Basis, von der frühesten an gezählt, etwa die erste nach einer Überholung. Nur Messungen nach der Basis können Alarm auslösen.</translation>
    </message>
    <message>
        <source>Rise (dB)</source>
        <translation>Anstieg (dB)</translation>
    </message>
    <message>
        <source>The least rise above the baseline that counts; 4 dB is 1.6 times, and 6 dB twice. A fault line needs twice as many dB, and a baseline that scatters raises the limit.</source>
        <translation>Der kleinste Anstieg über die Basis, der zählt; 4 dB sind das 1,6-Fache, 6 dB das Doppelte. Eine Schadenslinie braucht doppelt so viele dB, und eine streuende Basis hebt die Grenze an.</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>In Folge</translation>
    </message>
    <message>
        <source>How many recordings in a row must be above a limit for an alarm.</source>
        <translation>Wie viele Messungen in Folge für einen Alarm über einer Grenze liegen müssen.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>What puts the recordings in order: their dates if all have one, the numbers in their names, or the order in which they were given.</source>
        <translation>Was die Messungen ordnet: ihr Datum, wenn alle eines haben, die Zahlen in ihren Namen oder die Reihenfolge, in der sie angegeben wurden.</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Nach Datum</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>Wie angegeben</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Whether recordings in different folders are of one machine, or each folder has a trend of its own.</source>
        <translation>Ob Messungen in verschiedenen Ordnern von einer Maschine stammen oder jeder Ordner einen eigenen Trend hat.</translation>
    </message>
    <message>
        <source>One machine</source>
        <translation>Eine Maschine</translation>
    </message>
    <message>
        <source>A trend each</source>
        <translation>Je ein Trend</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>wahrscheinlich</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>eindeutig</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht %4.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Choose from: %3.</source>
        <translation>%1 kann nicht „%2“ sein. Wählen Sie aus: %3.</translation>
    </message>
    <message>
        <source>%1, channel %2, samples %3 to %4</source>
        <translation>%1, Kanal %2, Werte %3 bis %4</translation>
    </message>
    <message>
        <source>There are more than %1 recordings. Take fewer at a time.</source>
        <translation>Es sind mehr als %1 Messungen. Nehmen Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read. Check its permissions, or name the others.</source>
        <translation>Der Ordner %1 ist nicht lesbar. Prüfen Sie seine Zugriffsrechte, oder nennen Sie die anderen.</translation>
    </message>
    <message>
        <source>%1 holds no recordings that can be listed. Choose a folder with files that end in %2, or name the files themselves.</source>
        <translation>%1 enthält keine Messungen, die sich auflisten lassen. Wählen Sie einen Ordner mit Dateien der Endungen %2, oder nennen Sie die Dateien selbst.</translation>
    </message>
    <message>
        <source>Dates from</source>
        <translation>Datum aus</translation>
    </message>
    <message>
        <source>Where each recording&apos;s date is taken from. By default from the file&apos;s contents, or else from its name. The time when a file was modified changes when it is copied, so it counts only if you choose it.</source>
        <translation>Woher das Datum jeder Messung stammt. Standard ist der Inhalt der Datei, sonst ihr Name. Die Änderungszeit einer Datei ändert sich beim Kopieren und zählt daher nur, wenn Sie sie wählen.</translation>
    </message>
    <message>
        <source>Contents or name</source>
        <translation>Inhalt oder Name</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>File&apos;s name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Folder&apos;s name</source>
        <translation>Ordnername</translation>
    </message>
    <message>
        <source>Time modified</source>
        <translation>Änderungszeit</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Kein Datum</translation>
    </message>
    <message>
        <source>%1 is empty. Run its worker again, or leave it out.</source>
        <translation>%1 ist leer. Wiederholen Sie diesen Teillauf, oder lassen Sie die Datei weg.</translation>
    </message>
    <message>
        <source>There are more than %1 results. Take fewer at a time.</source>
        <translation>Es sind mehr als %1 Ergebnisse. Nehmen Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>%1, line %2 is longer than %3 bytes, or cannot be read. Name the output of batch --json.</source>
        <translation>%1, Zeile %2 ist länger als %3 Bytes oder nicht lesbar. Nennen Sie die Ausgabe von batch --json.</translation>
    </message>
    <message>
        <source>%1 was not read from line %2 on, since it has too many lines that are no results. Make it again with batch --output.</source>
        <translation>%1 wurde ab Zeile %2 nicht gelesen, da zu viele Zeilen keine Ergebnisse sind. Erzeugen Sie die Datei neu mit batch --output.</translation>
    </message>
    <message>
        <source>%1, line %2 is cut short, so results are missing. Run its worker again.</source>
        <translation>%1, Zeile %2 ist abgeschnitten, daher fehlen Ergebnisse. Wiederholen Sie diesen Teillauf.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 Make the file again with batch --output.</source>
        <translation>%1, Zeile %2: %3 Erzeugen Sie die Datei neu mit batch --output.</translation>
    </message>
    <message>
        <source>%1 has two results, of other contents or settings: %2, line %3 and %4, line %5. Leave out the older run.</source>
        <translation>%1 hat zwei Ergebnisse mit verschiedenen Inhalten oder Einstellungen: %2, Zeile %3 und %4, Zeile %5. Lassen Sie den älteren Lauf weg.</translation>
    </message>
    <message>
        <source>%1 was left as it was, since no recording could be read.</source>
        <translation>%1 blieb unverändert, da keine Messung lesbar war.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of %2.</source>
        <translation>„%1“ ist keines von %2.</translation>
    </message>
    <message>
        <source>Write it as 2026-04-03 or 2026-04-03T14:30:00.</source>
        <translation>Schreiben Sie es als 2026-04-03 oder 2026-04-03T14:30:00.</translation>
    </message>
    <message>
        <source>It needs %1 numbers.</source>
        <translation>Es sind %1 Zahlen nötig.</translation>
    </message>
    <message>
        <source>This is no whole JSON object in UTF-8.</source>
        <translation>Dies ist kein vollständiges JSON-Objekt in UTF-8.</translation>
    </message>
    <message>
        <source>This is no result of the commands batch or trend.</source>
        <translation>Dies ist kein Ergebnis der Befehle batch oder trend.</translation>
    </message>
    <message>
        <source>Its format is %1, which needs a newer Modescope.</source>
        <translation>Das Format ist %1 und braucht ein neueres Modescope.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Fill in either balls, ball diameter, pitch diameter and contact angle, or BPFO, BPFI, FTF and BSF.</source>
        <translation>„%1“ ist keine Zahl. Füllen Sie entweder balls, ball diameter, pitch diameter und contact angle aus oder BPFO, BPFI, FTF und BSF.</translation>
    </message>
    <message>
        <source>Save it as CSV with the columns maker, designation, and either balls, ball diameter, pitch diameter and contact angle, or BPFO, BPFI, FTF and BSF.</source>
        <translation>Speichern Sie sie als CSV mit den Spalten maker, designation und entweder balls, ball diameter, pitch diameter und contact angle oder BPFO, BPFI, FTF und BSF.</translation>
    </message>
    <message>
        <source>The designation is empty. Fill it in, or remove the row.</source>
        <translation>Die Bezeichnung (designation) ist leer. Tragen Sie sie ein, oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>%1 has two different rows for %2. Remove one.</source>
        <translation>%1 hat zwei verschiedene Zeilen für %2. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>Several makers have a bearing &quot;%1&quot;. Choose from: %2.</source>
        <translation>Mehrere Hersteller haben ein Lager „%1“. Wählen Sie aus: %2.</translation>
    </message>
    <message>
        <source>Give its geometry or its four multiples, or add it to %1.</source>
        <translation>Geben Sie seine Geometrie oder seine vier Vielfachen an, oder tragen Sie es in %1 ein.</translation>
    </message>
    <message>
        <source>The catalogue has no bearing &quot;%1&quot;. %2</source>
        <translation>Der Katalog hat kein Lager „%1“. %2</translation>
    </message>
    <message>
        <source>The catalogue has no bearing &quot;%1&quot;, only %2. %3</source>
        <translation>Der Katalog hat kein Lager „%1“, nur %2. %3</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Check its permissions and its drive.</source>
        <translation>%1 ist nicht lesbar: %2. Prüfen Sie die Zugriffsrechte und das Laufwerk.</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the name and the folder.</source>
        <translation>%1 existiert nicht. Prüfen Sie den Namen und den Ordner.</translation>
    </message>
    <message>
        <source>%1 is not a file. Choose a recording.</source>
        <translation>%1 ist keine Datei. Wählen Sie eine Messung.</translation>
    </message>
    <message>
        <source>%1 is empty. Export it again.</source>
        <translation>%1 ist leer. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened. Open it again.</source>
        <translation>%1 hat sich seit dem Öffnen geändert. Öffnen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Choose another place, or free some space.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Wählen Sie einen anderen Ort, oder schaffen Sie Platz.</translation>
    </message>
    <message>
        <source>%1 is an input and would be overwritten. Choose another name.</source>
        <translation>%1 ist eine Eingabe und würde überschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the folder %2 does not exist. Create it, or choose another.</source>
        <translation>%1 kann nicht geschrieben werden: Der Ordner %2 existiert nicht. Legen Sie ihn an, oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is protected or is no file. Choose another place.</source>
        <translation>%1 kann nicht geschrieben werden: schreibgeschützt oder keine Datei. Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>%1: the ending chooses the format. Use one of: %2.</source>
        <translation>%1: Die Endung bestimmt das Format. Verwenden Sie eine von: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged or of an unknown kind (%2). Export it again as WAV.</source>
        <translation>%1 ist beschädigt oder von unbekannter Art (%2). Exportieren Sie die Datei erneut als WAV.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1 gives its time step as %2 s, with so few digits that the rate of %3 Hz may be off. Give the rate if you know it.</source>
        <translation>%1 nennt den Zeitschritt %2 s mit so wenigen Stellen, dass die Rate von %3 Hz ungenau sein kann. Geben Sie die Rate an, wenn Sie sie kennen.</translation>
    </message>
    <message>
        <source>it is cut short, or its start cannot be read</source>
        <translation>sie ist abgeschnitten, oder ihr Anfang ist nicht lesbar</translation>
    </message>
    <message>
        <source>%1 has more than %2 variables, fields and cells. Save fewer.</source>
        <translation>%1 hat mehr als %2 Variablen, Felder und Zellen. Speichern Sie weniger.</translation>
    </message>
    <message>
        <source>a struct or cell array is larger than its room</source>
        <translation>ein Struct- oder Cell-Array ist größer als sein Platz</translation>
    </message>
    <message>
        <source>%1 holds more than %2 GB of data. Save fewer variables in it.</source>
        <translation>%1 enthält mehr als %2 GB Daten. Speichern Sie weniger Variablen darin.</translation>
    </message>
    <message>
        <source>%1 is a damaged or cut-off MAT file. Copy or save it again.</source>
        <translation>%1 ist eine beschädigte oder abgeschnittene MAT-Datei. Kopieren oder speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short. Only its whole variables were read.</source>
        <translation>%1 ist beschädigt oder abgeschnitten. Nur die vollständigen Variablen wurden gelesen.</translation>
    </message>
    <message>
        <source>%1 nests its data more than %2 deep. Save the signal as a plain variable.</source>
        <translation>%1 schachtelt Daten tiefer als %2 Ebenen. Speichern Sie das Signal als einfache Variable.</translation>
    </message>
    <message>
        <source>variable %1</source>
        <translation>Variable %1</translation>
    </message>
    <message>
        <source>an array&apos;s header cannot be read</source>
        <translation>der Kopf eines Arrays ist nicht lesbar</translation>
    </message>
    <message>
        <source>an array has almost no data</source>
        <translation>ein Array hat fast keine Daten</translation>
    </message>
    <message>
        <source>%1 is an archive, and neither NumPy&apos;s nor Excel&apos;s. Unpack it, or save it as xlsx or CSV.</source>
        <translation>%1 ist ein Archiv, aber weder von NumPy noch von Excel. Entpacken Sie es, oder speichern Sie es als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>the segment at byte %1 cannot be read</source>
        <translation>das Segment bei Byte %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>%1 has more than %2 groups and channels. Export fewer.</source>
        <translation>%1 hat mehr als %2 Gruppen und Kanäle. Exportieren Sie weniger.</translation>
    </message>
    <message>
        <source>%1 is written in more than %2 pieces. Defragment it with NI&apos;s tools.</source>
        <translation>%1 ist in mehr als %2 Stücken geschrieben. Defragmentieren Sie die Datei mit den Werkzeugen von NI.</translation>
    </message>
    <message>
        <source>%1: channel %2 is left out, since its scale of type &quot;%3&quot; is not supported. Export it with the scaling applied.</source>
        <translation>%1: Kanal %2 wird ausgelassen, da seine Skalierung vom Typ „%3“ nicht unterstützt wird. Exportieren Sie ihn mit angewandter Skalierung.</translation>
    </message>
    <message>
        <source>%1 is only the index of a TDMS file. Open the .tdms file beside it.</source>
        <translation>%1 ist nur der Index einer TDMS-Datei. Öffnen Sie die .tdms-Datei daneben.</translation>
    </message>
    <message>
        <source>%1 stores its numbers in a DEC or IBM format. Export it as ASCII UFF.</source>
        <translation>%1 speichert Zahlen in einem DEC- oder IBM-Format. Exportieren Sie die Datei als ASCII-UFF.</translation>
    </message>
    <message>
        <source>%1: sheet %2 goes past Excel&apos;s %3 rows or %4 columns. Export the data as CSV.</source>
        <translation>%1: Das Blatt %2 überschreitet die %3 Zeilen oder %4 Spalten von Excel. Exportieren Sie die Daten als CSV.</translation>
    </message>
    <message>
        <source>the cells of sheet %1 are out of order</source>
        <translation>die Zellen des Blatts %1 sind nicht in der richtigen Reihenfolge</translation>
    </message>
    <message>
        <source>its part %1 cannot be read at line %2</source>
        <translation>ihr Teil %1 ist in Zeile %2 nicht lesbar</translation>
    </message>
    <message>
        <source>its table of contents is missing, as when a file is cut short</source>
        <translation>ihr Inhaltsverzeichnis fehlt, wie bei einer abgeschnittenen Datei</translation>
    </message>
    <message>
        <source>its part %1 cannot be unpacked</source>
        <translation>ihr Teil %1 lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 GB. Save the recording as WAV, npy or CSV.</source>
        <translation>%1 ist entpackt größer als %2 GB. Speichern Sie die Messung als WAV, npy oder CSV.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no sensitivity. Write it as on the sensor&apos;s sheet, such as 100 mV/g.</source>
        <translation>„%1“ ist keine Empfindlichkeit. Schreiben Sie sie wie im Datenblatt des Sensors, etwa 100 mV/g.</translation>
    </message>
    <message>
        <source>The file or the label is missing. Give both.</source>
        <translation>Die Datei (file) oder die Bezeichnung (label) fehlt. Geben Sie beide an.</translation>
    </message>
    <message>
        <source>%1 does not exist. Paths count from the list&apos;s folder.</source>
        <translation>%1 existiert nicht. Pfade gelten ab dem Ordner der Liste.</translation>
    </message>
    <message>
        <source>Add one that names the columns &quot;file&quot; and &quot;label&quot;, or give a folder with a folder for each class.</source>
        <translation>Fügen Sie eine hinzu, die die Spalten „file“ und „label“ nennt, oder geben Sie einen Ordner mit einem Ordner je Klasse an.</translation>
    </message>
    <message>
        <source>This file is listed above as &quot;%1&quot;. Give it one label.</source>
        <translation>Diese Datei steht weiter oben als „%1“. Geben Sie ihr nur eine Bezeichnung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no plain speed. Write it as 1480 or 1480.5.</source>
        <translation>„%1“ ist keine einfache Drehzahl. Schreiben Sie sie als 1480 oder 1480.5.</translation>
    </message>
    <message>
        <source>%1 has no recordings of any class. Give a folder with a folder for each class, or a table with the columns &quot;file&quot; and &quot;label&quot;.</source>
        <translation>%1 hat keine Messungen irgendeiner Klasse. Geben Sie einen Ordner mit einem Ordner je Klasse an oder eine Tabelle mit den Spalten „file“ und „label“.</translation>
    </message>
    <message>
        <source>A label must be one line of 1 to %1 characters, such as &quot;inner race&quot;.</source>
        <translation>Eine Bezeichnung muss eine Zeile mit 1 bis %1 Zeichen sein, etwa „Innenring“.</translation>
    </message>
    <message>
        <source>%1 has no class &quot;%2&quot;. List the library to see its labels.</source>
        <translation>%1 hat keine Klasse „%2“. Listen Sie die Bibliothek auf, um ihre Bezeichnungen zu sehen.</translation>
    </message>
    <message>
        <source>%1 has no reference %2. List the library to see its ids.</source>
        <translation>%1 hat keine Referenz %2. Listen Sie die Bibliothek auf, um ihre Nummern zu sehen.</translation>
    </message>
    <message>
        <source>%1 is being changed by another program. Try again when that has finished.</source>
        <translation>%1 wird gerade von einem anderen Programm geändert. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>%1 is read-only. Copy it to a folder where you may write.</source>
        <translation>%1 ist schreibgeschützt. Kopieren Sie die Datei in einen Ordner, in dem Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Restore it from a backup.</source>
        <translation>%1 ist beschädigt (%2). Stellen Sie die Datei aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full. Free some space.</source>
        <translation>%1 kann nicht geschrieben werden: Der Datenträger ist voll. Schaffen Sie Platz.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Check that its folder exists and that you may use it.</source>
        <translation>%1 lässt sich nicht öffnen. Prüfen Sie, ob der Ordner existiert und Sie ihn verwenden dürfen.</translation>
    </message>
    <message>
        <source>%1 is not a Modescope library. Choose another file.</source>
        <translation>%1 ist keine Modescope-Bibliothek. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2). Check its drive, or restore it from a backup.</source>
        <translation>%1 ist nicht verwendbar (%2). Prüfen Sie das Laufwerk, oder stellen Sie die Datei aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>%1 is damaged, or another program has just changed it. Try again, or restore it from a backup.</source>
        <translation>%1 ist beschädigt oder wurde soeben von einem anderen Programm geändert. Versuchen Sie es erneut, oder stellen Sie die Datei aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The library %1 does not exist. Check its name, or add a reference to create it.</source>
        <translation>Die Bibliothek %1 existiert nicht. Prüfen Sie den Namen, oder fügen Sie eine Referenz hinzu, um sie anzulegen.</translation>
    </message>
    <message>
        <source>%1 cannot be cut so: its longest span has %3 samples. Choose a length from %2 to that.</source>
        <translation>%1 lässt sich so nicht teilen: Der längste Abschnitt hat %3 Werte. Wählen Sie eine Länge von %2 bis dahin.</translation>
    </message>
    <message>
        <source>That would give %1 more than the %2 references that it can hold. Choose a longer segment.</source>
        <translation>Damit hätte %1 mehr als die möglichen %2 Referenzen. Wählen Sie ein längeres Segment.</translation>
    </message>
    <message>
        <source>This cannot be taken back, since another program has changed %1 meanwhile.</source>
        <translation>Das lässt sich nicht zurücknehmen, da ein anderes Programm %1 inzwischen geändert hat.</translation>
    </message>
    <message>
        <source>%1 was made by a newer Modescope (format %2; this one reads up to %3). Update Modescope.</source>
        <translation>%1 stammt von einem neueren Modescope (Format %2; dieses liest bis %3). Aktualisieren Sie Modescope.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a shaft from 1 to %2 after the @.</source>
        <translation>„%1“ braucht nach dem @ eine Welle von 1 bis %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no geometry. Give balls, ball diameter, pitch diameter and contact angle, such as 9,7.94,39.04,0.</source>
        <translation>„%1“ ist keine Geometrie. Geben Sie Wälzkörperzahl, Wälzkörperdurchmesser, Teilkreisdurchmesser und Druckwinkel an, etwa 9,7.94,39.04,0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not four multiples. Give BPFO, BPFI, FTF and BSF, such as 3.585,5.415,0.398,2.357.</source>
        <translation>„%1“ sind keine vier Vielfachen. Geben Sie BPFO, BPFI, FTF und BSF an, etwa 3.585,5.415,0.398,2.357.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no gear stage. Give the driving and the driven teeth of each stage, from 1 to %2, such as 32:96,48:80.</source>
        <translation>„%1“ ist keine Getriebestufe. Geben Sie je Stufe die Zähnezahl des treibenden und des getriebenen Rads an, von 1 bis %2, etwa 32:96,48:80.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no number of vanes. Give a whole number from 1 to %2.</source>
        <translation>„%1“ ist keine Schaufelzahl. Geben Sie eine ganze Zahl von 1 bis %2 an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no band. Give its lower and its upper edge in Hz, such as 2000:4000, or &quot;all&quot; or &quot;auto&quot;.</source>
        <translation>„%1“ ist kein Band. Geben Sie seine untere und obere Grenze in Hz an, etwa 2000:4000, oder „all“ oder „auto“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no IMFs. Give some from 1 to %2, such as 1 or 1,3-5.</source>
        <translation>„%1“ nennt keine IMFs. Geben Sie welche von 1 bis %2 an, etwa 1 oder 1,3-5.</translation>
    </message>
    <message>
        <source>%1 holds no time signal. Export the recording&apos;s waveform.</source>
        <translation>%1 enthält kein Zeitsignal. Exportieren Sie das Zeitsignal der Messung.</translation>
    </message>
    <message>
        <source>%1: some letters in its names cannot be read. Choose the file&apos;s encoding.</source>
        <translation>%1: Einige Buchstaben in den Namen sind nicht lesbar. Wählen Sie die Kodierung der Datei.</translation>
    </message>
    <message>
        <source>%1 has more than %2 channels. Export fewer.</source>
        <translation>%1 hat mehr als %2 Kanäle. Exportieren Sie weniger.</translation>
    </message>
    <message>
        <source>%1 has more than %2 samples in a channel. Export a shorter span.</source>
        <translation>%1 hat mehr als %2 Werte in einem Kanal. Exportieren Sie einen kürzeren Abschnitt.</translation>
    </message>
    <message>
        <source>%1 is cut short. The %2 samples that are there were read.</source>
        <translation>%1 ist abgeschnitten. Die vorhandenen %2 Werte wurden gelesen.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2. Copy or export it again.</source>
        <translation>Die Datei %1 ist beschädigt: %2. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 holds a spectrum or another result, not a time signal. Export the recording&apos;s waveform.</source>
        <translation>%1 enthält ein Spektrum oder ein anderes Ergebnis, kein Zeitsignal. Exportieren Sie das Zeitsignal der Messung.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Check its name, its permissions and its drive.</source>
        <translation>%1 ist nicht lesbar. Prüfen Sie Namen, Zugriffsrechte und Laufwerk.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>%1 can have at most %2 entries, not %3.</source>
        <translation>%1 kann höchstens %2 Einträge haben, nicht %3.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 muss %2 sein.</translation>
    </message>
    <message>
        <source>%1 is not a Modescope project. Choose a .msproj file that Modescope saved.</source>
        <translation>%1 ist kein Modescope-Projekt. Wählen Sie eine .msproj-Datei, die Modescope gespeichert hat.</translation>
    </message>
    <message>
        <source>%1 is damaged. %2 Correct that in a text editor, or restore a backup.</source>
        <translation>%1 ist beschädigt. %2 Korrigieren Sie das in einem Texteditor, oder stellen Sie eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message>
        <source>%1 is from a newer Modescope: its format is version %2, and this one reads up to %3. Update Modescope to open it.</source>
        <translation>%1 stammt von einem neueren Modescope: Das Format hat die Version %2, und dieses liest bis %3. Aktualisieren Sie Modescope, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>It states no version.</source>
        <translation>Es ist keine Version angegeben.</translation>
    </message>
    <message>
        <source>It would be larger than %1 MB.</source>
        <translation>Die Datei wäre größer als %1 MB.</translation>
    </message>
    <message>
        <source>%1 was not saved. %2 Change that, and save again.</source>
        <translation>%1 wurde nicht gespeichert. %2 Ändern Sie das, und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>%1 is being written by another program. Try again in a moment.</source>
        <translation>%1 wird gerade von einem anderen Programm geschrieben. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Choose another place, or free some space.</source>
        <translation>%1 kann nicht geschrieben werden. Wählen Sie einen anderen Ort, oder schaffen Sie Platz.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2. Check the name, the folder and its permissions.</source>
        <translation>%1 lässt sich nicht öffnen: %2. Prüfen Sie den Namen, den Ordner und die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that a project can have. Choose a .msproj file that Modescope saved.</source>
        <translation>%1 ist größer als die %2 MB, die ein Projekt haben kann. Wählen Sie eine .msproj-Datei, die Modescope gespeichert hat.</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is. Choose another name.</source>
        <translation>%1 existiert bereits und blieb unverändert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and was left as it is. Save your version with Save Project As, or open the file again.</source>
        <translation>%1 wurde von einem anderen Programm geändert und nicht überschrieben. Sichern Sie Ihre Fassung mit „Projekt speichern unter“, oder öffnen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>It must name a file.</source>
        <translation>Es muss eine Datei genannt sein.</translation>
    </message>
    <message>
        <source>It must be 64 hexadecimal digits in lower case.</source>
        <translation>Es müssen 64 kleingeschriebene Hexadezimalziffern sein.</translation>
    </message>
    <message>
        <source>No file can be read with this value.</source>
        <translation>Mit diesem Wert lässt sich keine Datei lesen.</translation>
    </message>
    <message>
        <source>It must not be 0.</source>
        <translation>Der Wert darf nicht 0 sein.</translation>
    </message>
    <message>
        <source>An earlier recording has the same path.</source>
        <translation>Eine frühere Messung hat denselben Pfad.</translation>
    </message>
    <message>
        <source>a value is missing or is no number</source>
        <translation>ein Wert fehlt oder ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>%1, %2: %3 in channel %4. Correct the file, or choose a span without sample %5.</source>
        <translation>%1, %2: %3 (Kanal %4). Korrigieren Sie die Datei, oder wählen Sie einen Abschnitt ohne Wert %5.</translation>
    </message>
    <message>
        <source>%1 has several channels. Choose one with --channel: %2.</source>
        <translation>%1 hat mehrere Kanäle. Wählen Sie einen mit --channel: %2.</translation>
    </message>
    <message>
        <source>%1 has no channel &quot;%2&quot;. Choose one of: %3.</source>
        <translation>%1 hat keinen Kanal „%2“. Wählen Sie aus: %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; fits several channels. Choose one by its number: %3.</source>
        <translation>%1: „%2“ passt auf mehrere Kanäle. Wählen Sie einen nach seiner Nummer: %3.</translation>
    </message>
    <message>
        <source>%1, channel %2: there is no sample %3. It has %4 samples, counted from 0; choose an earlier start.</source>
        <translation>%1, Kanal %2: Es gibt keinen Wert %3. Er hat %4 Werte, ab 0 gezählt; wählen Sie einen früheren Anfang.</translation>
    </message>
    <message>
        <source>%1, channel %2: %3 samples from sample %4 on run past its end. It has %5 samples; choose at most %6.</source>
        <translation>%1, Kanal %2: %3 Werte ab Wert %4 reichen über das Ende hinaus. Er hat %5 Werte; wählen Sie höchstens %6.</translation>
    </message>
    <message>
        <source>%1 does not state its sample rate. Give it in Hz with --rate.</source>
        <translation>%1 nennt keine Abtastrate. Geben Sie sie mit --rate in Hz an.</translation>
    </message>
    <message>
        <source>%1, %2: the time stamps jump, so the samples are not evenly spaced. Choose a span that ends before sample %3 or starts there; if only a few samples are missing, resample it.</source>
        <translation>%1, %2: Die Zeitstempel springen, die Werte sind also nicht gleichabständig. Wählen Sie einen Abschnitt, der vor Wert %3 endet oder dort beginnt; fehlen nur wenige Werte, tasten Sie neu ab.</translation>
    </message>
    <message>
        <source>%1: channel %2 is sampled at %3 Hz and channel %4 at %5 Hz. Choose channels of one rate.</source>
        <translation>%1: Kanal %2 ist mit %3 Hz abgetastet und Kanal %4 mit %5 Hz. Wählen Sie Kanäle gleicher Rate.</translation>
    </message>
    <message>
        <source>%1 states a sample rate of %2 Hz; %3 Hz is used instead.</source>
        <translation>%1 nennt eine Abtastrate von %2 Hz; stattdessen werden %3 Hz verwendet.</translation>
    </message>
    <message>
        <source>%1 has no channel in volts for the sensitivity to apply to. Give its unit as V or mV, with a scale if need be.</source>
        <translation>%1 hat keinen Kanal in Volt, für den die Empfindlichkeit gelten könnte. Geben Sie die Einheit als V oder mV an, nötigenfalls mit einem Faktor.</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>%1, %2: the time does not advance here, so the file cannot be resampled. Correct the time stamps, or read it without resampling.</source>
        <translation>%1, %2: Die Zeit schreitet hier nicht fort, daher lässt sich die Datei nicht neu abtasten. Korrigieren Sie die Zeitstempel, oder lesen Sie sie ohne Neuabtastung.</translation>
    </message>
    <message>
        <source>%1 has no time stamps of a known unit to resample by. Choose the time column and its unit, or read it without resampling.</source>
        <translation>%1 hat keine Zeitstempel bekannter Einheit für eine Neuabtastung. Wählen Sie die Zeitspalte und ihre Einheit, oder lesen Sie ohne Neuabtastung.</translation>
    </message>
    <message>
        <source>%1 has only %2 columns. Choose one of them as the time column.</source>
        <translation>%1 hat nur %2 Spalten. Wählen Sie eine davon als Zeitspalte.</translation>
    </message>
    <message>
        <source>%1: the time in column %2 runs backward. Sort the rows from oldest to newest.</source>
        <translation>%1: Die Zeit in Spalte %2 läuft rückwärts. Sortieren Sie die Zeilen von alt nach neu.</translation>
    </message>
    <message>
        <source>%1: a row such as &quot;%2&quot; could be one number with a decimal comma, or two columns. Choose the decimal mark, or add a header that names each column.</source>
        <translation>%1: Eine Zeile wie „%2“ kann eine Zahl mit Dezimalkomma sein oder zwei Spalten. Wählen Sie das Dezimalzeichen, oder fügen Sie eine Kopfzeile hinzu, die jede Spalte benennt.</translation>
    </message>
    <message>
        <source>%1: in &quot;%2&quot;, the mark could be a decimal one or could group thousands. Choose the decimal mark.</source>
        <translation>%1: In „%2“ kann das Zeichen ein Dezimal- oder ein Tausendertrennzeichen sein. Wählen Sie das Dezimalzeichen.</translation>
    </message>
    <message>
        <source>%1: its rows belong to several signals in turn, as column %2 shows. Export it with one column for each signal.</source>
        <translation>%1: Die Zeilen gehören abwechselnd zu mehreren Signalen, wie Spalte %2 zeigt. Exportieren Sie mit einer Spalte je Signal.</translation>
    </message>
    <message>
        <source>%1 has too much text above its data, or holds several tables. Keep only the table with the row &quot;%2&quot;, and its header.</source>
        <translation>%1 hat zu viel Text über den Daten oder enthält mehrere Tabellen. Behalten Sie nur die Tabelle mit der Zeile „%2“ und ihre Kopfzeile.</translation>
    </message>
    <message>
        <source>%1 is in no format that Modescope reads. Export the recording as CSV, WAV or MAT; if it is text, choose its encoding.</source>
        <translation>%1 hat kein Format, das Modescope liest. Exportieren Sie die Messung als CSV, WAV oder MAT; ist es Text, wählen Sie seine Kodierung.</translation>
    </message>
    <message>
        <source>%1 holds no column of numbers. Export the recording&apos;s waveform, or check the separator and the decimal mark.</source>
        <translation>%1 enthält keine Zahlenspalte. Exportieren Sie das Zeitsignal der Messung, oder prüfen Sie Trennzeichen und Dezimalzeichen.</translation>
    </message>
    <message>
        <source>Some letters are not in UTF-8. Save the table as &quot;CSV UTF-8&quot;.</source>
        <translation>Einige Buchstaben sind nicht in UTF-8. Speichern Sie die Tabelle als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, the limit for such a table. Shorten it.</source>
        <translation>%1 ist größer als %2 MB, die Grenze für eine solche Tabelle. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>%1 has no heading row. %2</source>
        <translation>%1 hat keine Kopfzeile. %2</translation>
    </message>
    <message>
        <source>It has more cells than the heading. Put quotes around a cell with a comma.</source>
        <translation>Sie hat mehr Zellen als die Kopfzeile. Setzen Sie eine Zelle mit Komma in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>%1 states %2 Hz, but its time stamps give %3 Hz, which is used.</source>
        <translation>%1 nennt %2 Hz, die Zeitstempel ergeben aber %3 Hz; dieser Wert wird verwendet.</translation>
    </message>
    <message>
        <source>%1, %2: from here to the end there are no samples, so it is left out.</source>
        <translation>%1, %2: Von hier bis zum Ende gibt es keine Werte, daher wird dieser Teil ausgelassen.</translation>
    </message>
    <message>
        <source>%1: most of its rows lack most of its columns. Export it again.</source>
        <translation>%1: Den meisten Zeilen fehlen die meisten Spalten. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 has a line of more than %2 characters among its rows. Export it again, with one row for each sample.</source>
        <translation>%1 hat eine Zeile mit mehr als %2 Zeichen. Exportieren Sie die Datei erneut, mit einer Zeile je Wert.</translation>
    </message>
    <message>
        <source>%1: the encoding &quot;%2&quot; is unknown. Use a name such as windows-1252.</source>
        <translation>%1: Die Kodierung „%2“ ist unbekannt. Verwenden Sie einen Namen wie windows-1252.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 GB, the limit for text of its kind. Split it, or save it as WAV.</source>
        <translation>%1 ist größer als %2 GB, die Grenze für Text dieser Art. Teilen Sie die Datei, oder speichern Sie sie als WAV.</translation>
    </message>
    <message>
        <source>%1: the time in %2 has no unit, and its step of %3 could be seconds or milliseconds or even days. Choose the time unit, or give the rate.</source>
        <translation>%1: Die Zeit in %2 hat keine Einheit, und ihr Schritt von %3 kann Sekunden, Millisekunden oder gar Tage bedeuten. Wählen Sie die Zeiteinheit, oder geben Sie die Rate an.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Free some space there and in the temporary folder.</source>
        <translation>%1 kann nicht geschrieben werden. Schaffen Sie dort und im temporären Ordner Platz.</translation>
    </message>
    <message>
        <source>%1: WAV holds only a whole number of hertz, and this signal has %2 Hz. Save it as CSV or MAT.</source>
        <translation>%1: WAV kennt nur ganzzahlige Abtastraten, und dieses Signal hat %2 Hz. Speichern Sie es als CSV oder MAT.</translation>
    </message>
    <message>
        <source>%1: WAV cannot hold values of the size %2. Save it as CSV or MAT.</source>
        <translation>%1: WAV kann keine Werte der Größe %2 aufnehmen. Speichern Sie als CSV oder MAT.</translation>
    </message>
    <message>
        <source>%1: the rate of %2 Hz was rounded to %3 Hz.</source>
        <translation>%1: Die Rate von %2 Hz wurde auf %3 Hz gerundet.</translation>
    </message>
    <message>
        <source>%1: a MAT variable holds at most %2 samples. Save it as WAV or npy.</source>
        <translation>%1: Eine MAT-Variable fasst höchstens %2 Werte. Speichern Sie als WAV oder npy.</translation>
    </message>
    <message>
        <source>%1 holds only the samples. Their rate is %2 Hz.</source>
        <translation>%1 enthält nur die Werte. Ihre Abtastrate ist %2 Hz.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date. Write it as 2026-04-03.</source>
        <translation>„%1“ ist kein Datum. Schreiben Sie es als 2026-04-03.</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Waveform and spectrum</source>
        <translation>Zeitsignal und Spektrum</translation>
    </message>
    <message>
        <source>Bearings</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Getriebe</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Moden</translation>
    </message>
    <message>
        <source>Densities</source>
        <translation>Dichten</translation>
    </message>
    <message>
        <source>SD curves</source>
        <translation>SD-Kurven</translation>
    </message>
    <message>
        <source>Ranked matches</source>
        <translation>Rangfolge der Treffer</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>Kennwerte</translation>
    </message>
    <message>
        <source>Warnings about the data</source>
        <translation>Warnungen zu den Daten</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Your own rating. Otherwise it is the zone of the overall level, if there is one.</source>
        <translation>Ihre eigene Einstufung. Sonst gilt die Zone des Gesamtpegels, falls es eine gibt.</translation>
    </message>
    <message>
        <source>By the overall level</source>
        <translation>Nach Gesamtpegel</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Gering</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Mäßig</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The size of the pages.</source>
        <translation>Die Größe der Seiten.</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>A journal&apos;s two columns are 180 mm wide, and one is 85 mm.</source>
        <translation>Zwei Spalten einer Zeitschrift sind 180 mm breit, eine ist 85 mm breit.</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Zwei Spalten</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Eine Spalte</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>Breite (mm)</translation>
    </message>
    <message>
        <source>The width on paper, in millimetres.</source>
        <translation>Die Breite auf dem Papier, in Millimetern.</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>Höhe (mm)</translation>
    </message>
    <message>
        <source>The height on paper, in millimetres. By default what suits the figure.</source>
        <translation>Die Höhe auf dem Papier, in Millimetern. Standard ist, was zur Abbildung passt.</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>Auflösung (dpi)</translation>
    </message>
    <message>
        <source>Dots to the inch, of a PNG file and on the clipboard.</source>
        <translation>Punkte je Zoll, in einer PNG-Datei und in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Font size (pt)</source>
        <translation>Schriftgröße (pt)</translation>
    </message>
    <message>
        <source>The size of the text on paper, in points. Lines and markers grow with it.</source>
        <translation>Die Größe des Texts auf dem Papier, in Punkt. Linien und Marker wachsen mit.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>In grey, classes differ by marker and dash.</source>
        <translation>In Grau unterscheiden sich Klassen durch Marker und Strichart.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>Panel letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Names the panels (a), (b) and so on, if there are several.</source>
        <translation>Benennt die Teilbilder mit (a), (b) und so weiter, wenn es mehrere sind.</translation>
    </message>
    <message>
        <source>%1 cannot be drawn with %2, since their units measure different things or one has none. Give both a unit, and choose one quantity.</source>
        <translation>%1 lässt sich nicht mit %2 zeichnen, da ihre Einheiten Verschiedenes messen oder eine fehlt. Geben Sie beiden eine Einheit, und wählen Sie eine Messgröße.</translation>
    </message>
    <message>
        <source>The library %1 has segments of %2 samples, not %3. Use that length, or change the library&apos;s.</source>
        <translation>Die Bibliothek %1 hat Segmente von %2 Werten, nicht %3. Verwenden Sie diese Länge, oder ändern Sie die der Bibliothek.</translation>
    </message>
    <message>
        <source>%1: the references of %2 have the channel %3 before %4. Add that channel too, or start another library.</source>
        <translation>%1: Die Referenzen von %2 haben den Kanal %3 vor %4. Fügen Sie auch diesen Kanal hinzu, oder beginnen Sie eine andere Bibliothek.</translation>
    </message>
    <message>
        <source>%1: the library %2 has these samples already, as &quot;%3&quot; (reference %4). Choose another span, or remove that reference first.</source>
        <translation>%1: Die Bibliothek %2 hat diese Werte bereits, als „%3“ (Referenz %4). Wählen Sie einen anderen Abschnitt, oder entfernen Sie zuerst diese Referenz.</translation>
    </message>
    <message>
        <source>%1 exists already and is left as it is. Choose another name.</source>
        <translation>%1 existiert bereits und bleibt unverändert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is sampled at %2 Hz, but the library %3 at %4 Hz. A reference must not be slower. Check the rate, or start another library.</source>
        <translation>%1 ist mit %2 Hz abgetastet, die Bibliothek %3 aber mit %4 Hz. Eine Referenz darf nicht langsamer abgetastet sein. Prüfen Sie die Rate, oder beginnen Sie eine andere Bibliothek.</translation>
    </message>
    <message>
        <source>The library %1 would have more than %2 references. Add a shorter span.</source>
        <translation>Die Bibliothek %1 hätte mehr als %2 Referenzen. Fügen Sie einen kürzeren Abschnitt hinzu.</translation>
    </message>
    <message>
        <source>The library %1 has more than %2 references, the most that can be checked. Export some classes and check those.</source>
        <translation>Die Bibliothek %1 hat mehr als %2 Referenzen; mehr lassen sich nicht prüfen. Exportieren Sie einige Klassen, und prüfen Sie diese.</translation>
    </message>
    <message>
        <source>%1 has a lower rate or fewer channels than the references, so it has no place on their map.</source>
        <translation>%1 hat eine niedrigere Rate oder weniger Kanäle als die Referenzen und daher keinen Platz auf ihrer Karte.</translation>
    </message>
    <message>
        <source>There are more than %1 classes. Check the labels.</source>
        <translation>Es sind mehr als %1 Klassen. Prüfen Sie die Bezeichnungen.</translation>
    </message>
    <message>
        <source>There are more than %1 segments. Use fewer of each recording.</source>
        <translation>Es sind mehr als %1 Segmente. Verwenden Sie weniger je Messung.</translation>
    </message>
    <message>
        <source>%1 has recordings of only one class. Add those of another.</source>
        <translation>%1 hat nur Messungen einer Klasse. Fügen Sie die einer weiteren hinzu.</translation>
    </message>
    <message>
        <source>The example needs a temporary folder, but %1 cannot be written. Free some space there.</source>
        <translation>Das Beispiel braucht einen temporären Ordner, aber in %1 kann nicht geschrieben werden. Schaffen Sie dort Platz.</translation>
    </message>
    <message>
        <source>Name a bearing, or give its geometry or its four multiples.</source>
        <translation>Nennen Sie ein Lager, oder geben Sie seine Geometrie oder seine vier Vielfachen an.</translation>
    </message>
    <message>
        <source>%1 has no shaft speed. Give it in rpm, or name a tachometer channel.</source>
        <translation>%1 hat keine Drehzahl. Geben Sie sie in U/min an, oder nennen Sie einen Tachokanal.</translation>
    </message>
    <message>
        <source>Name the IMFs to sum, such as 1,2.</source>
        <translation>Nennen Sie die zu summierenden IMFs, etwa 1,2.</translation>
    </message>
    <message>
        <source>%1 has no average of shaft %2. Give its gears, and a span of at least four turns.</source>
        <translation>%1 hat keine Mittelung der Welle %2. Geben Sie die Zahnräder an und einen Abschnitt von mindestens vier Umdrehungen.</translation>
    </message>
    <message>
        <source>The window opens at most %1 files at once. Use the command line for more.</source>
        <translation>Das Fenster öffnet höchstens %1 Dateien auf einmal. Verwenden Sie für mehr die Kommandozeile.</translation>
    </message>
    <message>
        <source>It is sampled at %1 Hz. Its spans are resampled to %2 Hz.</source>
        <translation>Die andere Bibliothek ist mit %1 Hz abgetastet. Deren Abschnitte werden auf %2 Hz neu abgetastet.</translation>
    </message>
    <message>
        <source>Its segments have %1 samples. Its spans are cut again into %2.</source>
        <translation>Die Segmente der anderen Bibliothek haben %1 Werte. Deren Abschnitte werden neu in Segmente von %2 geteilt.</translation>
    </message>
    <message>
        <source>Only one of the two has a unit. Both are taken to be in %1.</source>
        <translation>Nur eine der beiden hat eine Einheit. Für beide wird %1 angenommen.</translation>
    </message>
    <message>
        <source>Only one of the two counts &quot;%1&quot; as healthy. This library&apos;s mark stays.</source>
        <translation>Nur eine der beiden zählt „%1“ als intakt. Die Markierung dieser Bibliothek bleibt.</translation>
    </message>
    <message>
        <source>Both have a class &quot;%1&quot;. The two become one.</source>
        <translation>Beide haben eine Klasse „%1“. Die beiden werden zu einer.</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; is spelt much like &quot;%2&quot;. They stay two classes.</source>
        <translation>Das dortige „%1“ schreibt sich fast wie „%2“. Es bleiben zwei Klassen.</translation>
    </message>
    <message>
        <source>%1 cannot be merged into itself. Choose another library.</source>
        <translation>%1 lässt sich nicht mit sich selbst zusammenführen. Wählen Sie eine andere Bibliothek.</translation>
    </message>
    <message>
        <source>Samples that it calls &quot;%1&quot; are &quot;%2&quot; here (references: %3). This library&apos;s label stays.</source>
        <translation>Werte, die dort „%1“ heißen, heißen hier „%2“ (Referenzen: %3). Die Bezeichnung dieser Bibliothek bleibt.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Check its folder and the free space there.</source>
        <translation>%1 kann nicht geschrieben werden. Prüfen Sie den Ordner und den freien Platz dort.</translation>
    </message>
    <message>
        <source>%1 has no file whose role is &quot;reference&quot;. Give some that role.</source>
        <translation>%1 hat keine Datei mit der Rolle „reference“. Geben Sie einigen diese Rolle.</translation>
    </message>
    <message>
        <source>%1 has several channels. Name one under Channels.</source>
        <translation>%1 hat mehrere Kanäle. Nennen Sie einen unter „Kanäle“.</translation>
    </message>
    <message>
        <source>%1 does not state its sample rate. Give it under Rate.</source>
        <translation>%1 nennt keine Abtastrate. Geben Sie sie unter „Rate“ an.</translation>
    </message>
    <message>
        <source>%1: more than %2 segments. Choose a span of at most %3 samples.</source>
        <translation>%1: mehr als %2 Segmente. Wählen Sie einen Abschnitt von höchstens %3 Werten.</translation>
    </message>
    <message>
        <source>This needs a library of references, and none was given.</source>
        <translation>Dazu ist eine Bibliothek mit Referenzen nötig, und es wurde keine angegeben.</translation>
    </message>
    <message>
        <source>This needs both the shaft&apos;s speed and the bearing.</source>
        <translation>Dazu sind die Drehzahl und das Lager nötig.</translation>
    </message>
    <message>
        <source>This needs a tachometer channel, and none was named.</source>
        <translation>Dazu ist ein Tachokanal nötig, und es wurde keiner genannt.</translation>
    </message>
    <message>
        <source>Channel %1 is constant at %2. Its sensor may be dead.</source>
        <translation>Kanal %1 ist konstant %2. Sein Sensor ist womöglich ausgefallen.</translation>
    </message>
    <message>
        <source>Channel %1 looks clipped: it stays at %2 for a while. Record with a wider range.</source>
        <translation>Kanal %1 wirkt übersteuert: Er bleibt eine Weile bei %2. Messen Sie mit größerem Messbereich.</translation>
    </message>
    <message>
        <source>Channel %1 has an offset of %2, which is %3 times its vibration.</source>
        <translation>Kanal %1 hat einen Offset von %2, das %3-Fache seiner Schwingung.</translation>
    </message>
    <message>
        <source>Channel %1 has values that are no numbers (%2 in all), the first at %3.</source>
        <translation>Kanal %1 hat Werte, die keine Zahlen sind (insgesamt %2), den ersten bei %3.</translation>
    </message>
    <message>
        <source>Channel %1 has jumps in its time stamps (%2 in all), the first at %3.</source>
        <translation>Kanal %1 hat Sprünge in den Zeitstempeln (insgesamt %2), den ersten bei %3.</translation>
    </message>
    <message>
        <source>%1 was measured on %2, but the library %3 knows only %4. Check the machine&apos;s and the measuring point&apos;s name, or add references from there.</source>
        <translation>%1 wurde an %2 gemessen, die Bibliothek %3 kennt aber nur %4. Prüfen Sie die Namen von Maschine und Messstelle, oder fügen Sie Referenzen von dort hinzu.</translation>
    </message>
    <message>
        <source>%1 is in %2, but %3 in %4, and one cannot be converted to the other. Give the sensor&apos;s scale and unit, or choose another channel.</source>
        <translation>%1 liegt in %2 vor, %3 aber in %4, und beides lässt sich nicht ineinander umrechnen. Geben Sie Faktor und Einheit des Sensors an, oder wählen Sie einen anderen Kanal.</translation>
    </message>
    <message>
        <source>%1 is sampled at %2 Hz, under half the %3 Hz of %4, so most of what tells conditions apart is missing. Check the rate, or record at a higher one.</source>
        <translation>%1 ist mit %2 Hz abgetastet, weniger als der Hälfte der %3 Hz von %4; damit fehlt das meiste, was Zustände unterscheidet. Prüfen Sie die Rate, oder messen Sie mit einer höheren.</translation>
    </message>
    <message>
        <source>%1: shorter than one segment. Choose a span of at least %2 samples.</source>
        <translation>%1: kürzer als ein Segment. Wählen Sie einen Abschnitt von mindestens %2 Werten.</translation>
    </message>
    <message>
        <source>The library %1 is empty. Add one example of each condition.</source>
        <translation>Die Bibliothek %1 ist leer. Fügen Sie ein Beispiel für jeden Zustand hinzu.</translation>
    </message>
    <message>
        <source>All references of %1 are switched off. Switch some on.</source>
        <translation>Alle Referenzen von %1 sind ausgeschaltet. Schalten Sie einige ein.</translation>
    </message>
    <message>
        <source>%1: at most %2 channels can be compared at once. Choose fewer.</source>
        <translation>%1: Höchstens %2 Kanäle lassen sich zugleich vergleichen. Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>Saved %1 and the others.</source>
        <translation>%1 und die anderen gespeichert.</translation>
    </message>
    <message>
        <source>The figure is too flat for its panels. Make it higher, or the font smaller.</source>
        <translation>Die Abbildung ist zu flach für ihre Teilbilder. Machen Sie sie höher oder die Schrift kleiner.</translation>
    </message>
    <message>
        <source>The figure is too narrow for its panels. Make it wider, or the font smaller.</source>
        <translation>Die Abbildung ist zu schmal für ihre Teilbilder. Machen Sie sie breiter oder die Schrift kleiner.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels are too many for one image. Lower the resolution, or save PDF or SVG.</source>
        <translation>%1 × %2 Pixel sind zu viele für ein Bild. Senken Sie die Auflösung, oder speichern Sie als PDF oder SVG.</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>Es gibt nichts zu zeichnen.</translation>
    </message>
    <message>
        <source>No installed font has the characters %1, so they print as boxes. Install one, or save as HTML or SVG.</source>
        <translation>Keine installierte Schrift hat die Zeichen %1, daher erscheinen sie als Kästchen. Installieren Sie eine, oder speichern Sie als HTML oder SVG.</translation>
    </message>
    <message>
        <source>The logo %1 cannot be read: %2. Choose a PNG, JPEG or SVG file.</source>
        <translation>Das Logo %1 ist nicht lesbar: %2. Wählen Sie eine PNG-, JPEG- oder SVG-Datei.</translation>
    </message>
    <message>
        <source>None of the recordings could be read. The Batch view says why.</source>
        <translation>Keine der Messungen war lesbar. Die Ansicht „Stapel“ nennt den Grund.</translation>
    </message>
    <message>
        <source>%1 To use a span, select it and tick &quot;Selection only&quot;.</source>
        <translation>%1 Um einen Abschnitt zu verwenden, wählen Sie ihn aus und haken Sie „Nur Auswahl“ an.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Check its permissions, or free some space.</source>
        <translation>%1 kann nicht geschrieben werden. Prüfen Sie die Zugriffsrechte, oder schaffen Sie Platz.</translation>
    </message>
    <message>
        <source>%1 cannot be created, or is not empty. Choose a new folder.</source>
        <translation>%1 lässt sich nicht anlegen oder ist nicht leer. Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>%1 has no shaft speed. Give --rpm, or --tacho and --pulses.</source>
        <translation>%1 hat keine Drehzahl. Geben Sie --rpm an oder --tacho und --pulses.</translation>
    </message>
    <message>
        <source>%1: shaft %2 makes too few turns for an average. Choose a longer span.</source>
        <translation>%1: Welle %2 macht zu wenige Umdrehungen für eine Mittelung. Wählen Sie einen längeren Abschnitt.</translation>
    </message>
    <message>
        <source>%1 has no single recording named %2. Give its path as project show prints it.</source>
        <translation>%1 hat nicht genau eine Messung namens %2. Geben Sie ihren Pfad so an, wie project show ihn ausgibt.</translation>
    </message>
    <message>
        <source>%1 differs from the recording that was saved. Give --accept-change to use it anyway.</source>
        <translation>%1 weicht von der gespeicherten Messung ab. Geben Sie --accept-change an, um sie dennoch zu verwenden.</translation>
    </message>
    <message>
        <source>%1 is no folder. For one file, say with --recording which it is.</source>
        <translation>%1 ist kein Ordner. Sagen Sie bei einer einzelnen Datei mit --recording, welche es ist.</translation>
    </message>
    <message>
        <source>%1 was not written, since no recording could be read.</source>
        <translation>%1 wurde nicht geschrieben, da keine Messung lesbar war.</translation>
    </message>
    <message>
        <source>The output could not be written. Check where it is sent, and the free space there.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden. Prüfen Sie ihr Ziel und den freien Platz dort.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The library and the bearing lines do not both give a verdict.</source>
        <translation>Bibliothek und Lagerlinien liefern nicht beide ein Urteil.</translation>
    </message>
    <message>
        <source>The library&apos;s “%1” names no part of a bearing, but the lines show a fault of the %2.</source>
        <translation>„%1“ aus der Bibliothek nennt kein Lagerteil, die Linien zeigen aber einen Schaden am %2.</translation>
    </message>
    <message>
        <source>The library&apos;s “%1” names no part of a bearing, and the lines show none.</source>
        <translation>„%1“ aus der Bibliothek nennt kein Lagerteil, und die Linien zeigen keines.</translation>
    </message>
    <message>
        <source>The bearing lines agree with the library&apos;s “%1”.</source>
        <translation>Die Lagerlinien stimmen mit „%1“ aus der Bibliothek überein.</translation>
    </message>
    <message>
        <source>They disagree: the library says “%1”, but the lines show a fault of the %2. The library may lack this condition; check the envelope spectrum.</source>
        <translation>Widerspruch: Die Bibliothek sagt „%1“, die Linien zeigen aber einen Schaden am %2. Der Bibliothek fehlt womöglich dieser Zustand; prüfen Sie das Hüllkurvenspektrum.</translation>
    </message>
    <message>
        <source>They disagree: the library says “%1”, but no bearing line stands out. Check the speed and the bearing; the fault may also be too faint for its lines.</source>
        <translation>Widerspruch: Die Bibliothek sagt „%1“, aber keine Lagerlinie tritt hervor. Prüfen Sie Drehzahl und Lager; der Schaden kann auch zu schwach für seine Linien sein.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>none found</source>
        <translation>kein Schaden</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>cannot assess</source>
        <translation>nicht beurteilbar</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>kein Treffer</translation>
    </message>
    <message>
        <source>%1 in danger</source>
        <translation>%1 in Gefahr</translation>
    </message>
    <message numerus="yes">
        <source>%n alert(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to check</source>
        <translation>%1 zu prüfen</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with no finding</source>
        <translation>%1 ohne Befund</translation>
    </message>
    <message>
        <source>%1 not judged</source>
        <translation>%1 nicht beurteilt</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>a status</comment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>Ohne Befund</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Nicht beurteilt</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Messstelle</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>Effektivwert</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Crest</source>
        <translation>Crest</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>Kurtosis</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>No recordings.</source>
        <translation>Keine Messungen.</translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s): %1.</source>
        <translation>
            <numerusform>%n Messung: %1.</numerusform>
            <numerusform>%n Messungen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>These results were made with %1 different settings, libraries or versions. Compare only those that were made alike.</source>
        <translation>Diese Ergebnisse entstanden mit %1 verschiedenen Einstellungen, Bibliotheken oder Versionen. Vergleichen Sie nur gleich entstandene.</translation>
    </message>
    <message>
        <source>The velocity of a recording shorter than 1 s lacks the lowest frequencies.</source>
        <translation>Der Schwinggeschwindigkeit einer Messung unter 1 s fehlen die tiefsten Frequenzen.</translation>
    </message>
    <message>
        <source>Those not judged are ranked by RMS alone. A verdict needs a library, zones, or the speed and the bearing with a recording that is long enough.</source>
        <translation>Nicht beurteilte sind allein nach dem Effektivwert gereiht. Ein Urteil braucht eine Bibliothek, Zonen oder Drehzahl und Lager bei einer ausreichend langen Messung.</translation>
    </message>
    <message>
        <source>Mislabelled?</source>
        <translation>Falsch bezeichnet?</translation>
    </message>
    <message>
        <source>%1 times nearer to “%2” than to its own class.</source>
        <translation>%1-mal näher an „%2“ als an der eigenen Klasse.</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Gleichartig</translation>
    </message>
    <message>
        <source>It cannot be told from “%1”. Merge them, or add a channel.</source>
        <translation>Nicht von „%1“ zu unterscheiden. Führen Sie beide zusammen, oder fügen Sie einen Kanal hinzu.</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Übersteuert</translation>
    </message>
    <message>
        <source>Its peaks are cut off. Record with a wider range.</source>
        <translation>Die Spitzen sind abgeschnitten. Messen Sie mit größerem Messbereich.</translation>
    </message>
    <message>
        <source>Outlying</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>%1 times as far from its like as they are from each other.</source>
        <translation>%1-mal so weit von ihresgleichen entfernt wie diese voneinander.</translation>
    </message>
    <message>
        <source>Redundant</source>
        <translation>Redundant</translation>
    </message>
    <message>
        <source>It all but repeats reference %1.</source>
        <translation>Sie wiederholt nahezu Referenz %1.</translation>
    </message>
    <message>
        <source>Nothing looks wrong.</source>
        <translation>Nichts ist auffällig.</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to look at.</source>
        <translation>
            <numerusform>%n Auffälligkeit.</numerusform>
            <numerusform>%n Auffälligkeiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each class has one recording, so no label could be checked against another.</source>
        <translation>Jede Klasse hat nur eine Messung, daher ließ sich keine Bezeichnung gegenprüfen.</translation>
    </message>
    <message>
        <source>With one recording, these labels could not be checked: %1.</source>
        <translation>Mit nur einer Messung ließen sich diese Bezeichnungen nicht prüfen: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>No class is marked as healthy.</source>
        <translation>Keine Klasse ist als intakt markiert.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Axis %1: %2 of the variance</source>
        <translation>Achse %1: %2 der Varianz</translation>
    </message>
    <message>
        <source>This is a simulated machine. Its recordings and references are computed, not measured.</source>
        <translation>Dies ist eine simulierte Maschine. Ihre Messungen und Referenzen sind berechnet, nicht gemessen.</translation>
    </message>
    <message>
        <source>rpm</source>
        <translation>U/min</translation>
    </message>
    <message>
        <source>bearings %1</source>
        <translation>Lager %1</translation>
    </message>
    <message>
        <source>gears %1</source>
        <translation>Zahnräder %1</translation>
    </message>
    <message>
        <source>vanes %1</source>
        <translation>Schaufeln %1</translation>
    </message>
    <message>
        <source>mains %1 Hz</source>
        <translation>Netz %1 Hz</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>Faktor %1</translation>
    </message>
    <message>
        <source>a corrected table layout</source>
        <translation>korrigierter Tabellenaufbau</translation>
    </message>
    <message>
        <source>resampling</source>
        <translation>Neuabtastung</translation>
    </message>
    <message>
        <source>Speed (rpm)</source>
        <translation>Drehzahl (U/min)</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>%1 is stored resampled from %2 to the library&apos;s %3.</source>
        <translation>%1 wird von %2 auf die %3 der Bibliothek neu abgetastet gespeichert.</translation>
    </message>
    <message>
        <source>No references yet</source>
        <translation>Noch keine Referenzen</translation>
    </message>
    <message>
        <source>%1 in %2, %3 samples each at %4</source>
        <translation>%1 in %2, je %3 Werte bei %4</translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s)</source>
        <translation>
            <numerusform>%n Referenz</numerusform>
            <numerusform>%n Referenzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n Klasse</numerusform>
            <numerusform>%n Klassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>; %n shorter span(s) is/are kept unused</source>
        <translation>
            <numerusform>; %n kürzerer Abschnitt bleibt ungenutzt erhalten</numerusform>
            <numerusform>; %n kürzere Abschnitte bleiben ungenutzt erhalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Order · %1 · %2</source>
        <translation>Ordnung · %1 · %2</translation>
    </message>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · Ordnung %2</translation>
    </message>
    <message>
        <source>%1 · absent</source>
        <translation>%1 · fehlt</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of an AR model</comment>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>FPE</source>
        <translation>FPE</translation>
    </message>
    <message>
        <source>Sample</source>
        <comment>a segment that is classified</comment>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Zu %1</translation>
    </message>
    <message>
        <source>Channel %1 %2</source>
        <translation>Kanal %1 %2</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>By the overall level: %1</source>
        <translation>Nach dem Gesamtpegel: %1</translation>
    </message>
    <message>
        <source>Rated by the analyst.</source>
        <translation>Vom Analysten eingestuft.</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Nicht eingestuft</translation>
    </message>
    <message>
        <source>Recommended action</source>
        <translation>Empfohlene Maßnahme</translation>
    </message>
    <message>
        <source>Suggested by Modescope from the findings, not by the analyst.</source>
        <translation>Von Modescope aus den Befunden vorgeschlagen, nicht vom Analysten.</translation>
    </message>
    <message>
        <source>None given.</source>
        <translation>Keine Angabe.</translation>
    </message>
    <message>
        <source>In the folder of the data, this command makes the report again:</source>
        <translation>Im Ordner der Daten erzeugt dieser Befehl den Bericht erneut:</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Anlage</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>Nicht benannt</translation>
    </message>
    <message>
        <source>Analyst&apos;s comment</source>
        <translation>Kommentar des Analysten</translation>
    </message>
    <message>
        <source>%1 with %2 each, %3, segments of %4 samples at %5</source>
        <translation>%1 mit je %2, %3, Segmente von %4 Werten bei %5</translation>
    </message>
    <message>
        <source>the first paper&apos;s protocol</source>
        <translation>Protokoll des ersten Artikels</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n Ziehung</numerusform>
            <numerusform>%n Ziehungen</numerusform>
        </translation>
    </message>
    <message>
        <source>References and tests are segments of the same recordings, which flatters the result.</source>
        <translation>Referenzen und Tests sind Segmente derselben Messungen, was das Ergebnis schönt.</translation>
    </message>
    <message>
        <source>For %1, references and tests are segments of the same recording, which flatters the result.</source>
        <translation>Bei %1 sind Referenzen und Tests Segmente derselben Messung, was das Ergebnis schönt.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Worst draw</source>
        <translation>Schlechteste Ziehung</translation>
    </message>
    <message>
        <source>Best draw</source>
        <translation>Beste Ziehung</translation>
    </message>
    <message>
        <source>With the references</source>
        <translation>Mit den Referenzen</translation>
    </message>
    <message>
        <source>True class, taken for:</source>
        <translation>Wahre Klasse, erkannt als:</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Named a class</source>
        <translation>Klasse genannt</translation>
    </message>
    <message>
        <source>Rightly</source>
        <translation>Zu Recht</translation>
    </message>
    <message>
        <source>Matched nothing</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Segment · %1</source>
        <translation>Segment · %1</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a part of a bearing</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 harmonics of %2 (%3) stand up to %4 dB above the noise.</source>
        <translation>%1 Harmonische von %2 (%3) ragen bis zu %4 dB aus dem Rauschen.</translation>
    </message>
    <message>
        <source>Sidebands at the cage&apos;s speed: %1.</source>
        <translation>Seitenbänder im Abstand der Käfigfrequenz: %1.</translation>
    </message>
    <message>
        <source>Sidebands at the shaft&apos;s speed: %1.</source>
        <translation>Seitenbänder im Abstand der Drehfrequenz: %1.</translation>
    </message>
    <message>
        <source>%1 at %2 cannot be told from %3 at %4.</source>
        <translation>%1 bei %2 ist nicht von %3 bei %4 zu unterscheiden.</translation>
    </message>
    <message>
        <source>Undecided: the lines may or may not come from the %1</source>
        <translation>Unentschieden: Die Linien können vom %1 stammen oder auch nicht</translation>
    </message>
    <message>
        <source>A longer recording at a steady, measured speed may separate them.</source>
        <translation>Eine längere Messung bei gleichbleibender, gemessener Drehzahl kann sie womöglich trennen.</translation>
    </message>
    <message>
        <source>Undecided: a bearing fault of the %1 or of the %2</source>
        <translation>Unentschieden: ein Lagerschaden am %1 oder am %2</translation>
    </message>
    <message>
        <source>Either part could make these lines.</source>
        <translation>Beide Teile könnten diese Linien erzeugen.</translation>
    </message>
    <message>
        <source>Bearing fault: %1</source>
        <translation>Lagerschaden: %1</translation>
    </message>
    <message>
        <source>The band is too narrow. Choose one at least %1 Hz wide.</source>
        <translation>Das Band ist zu schmal. Wählen Sie ein mindestens %1 Hz breites.</translation>
    </message>
    <message>
        <source>too short</source>
        <translation>zu kurz</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>zu langsam abgetastet</translation>
    </message>
    <message>
        <source>too slow and too short</source>
        <translation>zu langsam abgetastet und zu kurz</translation>
    </message>
    <message>
        <source>The recording is %1: %2 s at %3 Hz. Record at least %4 s at %5 Hz or more.</source>
        <translation>Die Messung ist %1: %2 s bei %3 Hz. Messen Sie mindestens %4 s bei %5 Hz oder mehr.</translation>
    </message>
    <message>
        <source>Too faint to name a fault of the %1: %2</source>
        <translation>Zu schwach, um einen Schaden am %1 zu nennen: %2</translation>
    </message>
    <message>
        <source>Also lines of the %1, which may come from the same damage: %2</source>
        <translation>Auch Linien vom %1, die vom selben Schaden stammen können: %2</translation>
    </message>
    <message>
        <source>%1, %2 peak, %3 % of the power at low frequencies</source>
        <translation>%1, %2 Spitze, %3 % der Leistung bei tiefen Frequenzen</translation>
    </message>
    <message>
        <source>shaft %1, %2</source>
        <translation>Welle %1, %2</translation>
    </message>
    <message>
        <source>Strong 1× (%1): usually unbalance, or a bent shaft, if the overall level is high.</source>
        <translation>Starke 1× (%1): meist Unwucht oder eine verbogene Welle, wenn der Gesamtpegel hoch ist.</translation>
    </message>
    <message>
        <source>Strong 2× (%1): usually misalignment.</source>
        <translation>Starke 2× (%1): meist Fehlausrichtung.</translation>
    </message>
    <message>
        <source>A family of %1 shaft harmonics (strongest: %2): usually looseness or rubbing.</source>
        <translation>Eine Familie von %1 Harmonischen der Drehfrequenz (stärkste: %2): meist Lockerung oder Anstreifen.</translation>
    </message>
    <message>
        <source>Strong vane pass (%1): usually an uneven gap, or flow far from the design point.</source>
        <translation>Starke Schaufelpassierfrequenz (%1): meist ein ungleicher Spalt oder ein Durchfluss fern vom Auslegungspunkt.</translation>
    </message>
    <message>
        <source>Strong twice mains (%1): usually electrical, such as an uneven air gap or supply.</source>
        <translation>Starke doppelte Netzfrequenz (%1): meist elektrisch, etwa ein ungleicher Luftspalt oder eine unsymmetrische Versorgung.</translation>
    </message>
    <message>
        <source>It cannot be told from a shaft harmonic here.</source>
        <translation>Sie ist hier nicht von einer Harmonischen der Drehfrequenz zu unterscheiden.</translation>
    </message>
    <message>
        <source>No bearing fault found</source>
        <translation>Kein Lagerschaden gefunden</translation>
    </message>
    <message>
        <source>No bearing line stands out clearly. That does not rule out early or spread-out wear, poor lubrication, or a fault in another bearing.</source>
        <translation>Keine Lagerlinie tritt deutlich hervor. Das schließt frühen oder verteilten Verschleiß, schlechte Schmierung oder einen Schaden in einem anderen Lager nicht aus.</translation>
    </message>
    <message>
        <source>Cannot assess the bearings</source>
        <translation>Lager nicht beurteilbar</translation>
    </message>
    <message>
        <source>%1 rpm, refined from %2</source>
        <translation>%1 U/min, verfeinert aus %2</translation>
    </message>
    <message>
        <source>%1 rpm, as given</source>
        <translation>%1 U/min, wie angegeben</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Frequenz (Hz)</translation>
    </message>
    <message>
        <source>Order (×)</source>
        <translation>Ordnung (×)</translation>
    </message>
    <message>
        <source>Above noise (dB)</source>
        <translation>Über Rauschen (dB)</translation>
    </message>
    <message>
        <source>Depth (%)</source>
        <translation>Tiefe (%)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>verändert</translation>
    </message>
    <message numerus="yes">
        <source>Signs of %1 in %2 of %n segment(s)</source>
        <translation>
            <numerusform>Anzeichen von %1 in %2 von %n Segment</numerusform>
            <numerusform>Anzeichen von %1 in %2 von %n Segmenten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed in %1 of %n segment(s)</source>
        <translation>
            <numerusform>Verändert in %1 von %n Segment</numerusform>
            <numerusform>Verändert in %1 von %n Segmenten</numerusform>
        </translation>
    </message>
    <message>
        <source>Like the baseline</source>
        <translation>Wie die Basis</translation>
    </message>
    <message>
        <source>Changed from the baseline</source>
        <translation>Gegenüber der Basis verändert</translation>
    </message>
    <message>
        <source>No verdict: the evidence conflicts</source>
        <translation>Kein Urteil: Die Belege widersprechen sich</translation>
    </message>
    <message>
        <source>Matches nothing in this library</source>
        <translation>Passt zu nichts in dieser Bibliothek</translation>
    </message>
    <message numerus="yes">
        <source>Most like %1: %2 of %n segment(s)</source>
        <translation>
            <numerusform>Am ehesten %1: %2 von %n Segment</numerusform>
            <numerusform>Am ehesten %1: %2 von %n Segmenten</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest is nearest to %1. A fault that comes and goes is still a fault.</source>
        <translation>Der Rest liegt am nächsten an %1. Ein Schaden, der kommt und geht, ist dennoch ein Schaden.</translation>
    </message>
    <message>
        <source>This method finds it nearest to %1, but its spectrum fits %2.</source>
        <translation>Diese Methode sieht die Messung am nächsten an %1, ihr Spektrum passt aber zu %2.</translation>
    </message>
    <message>
        <source>It lies near %1, but not clearly nearer to that than to other classes.</source>
        <translation>Die Messung liegt nahe an %1, aber nicht deutlich näher als an anderen Klassen.</translation>
    </message>
    <message>
        <source>It lies within the spread of the references of %1, level included.</source>
        <translation>Die Messung liegt innerhalb der Streuung der Referenzen von %1, auch im Pegel.</translation>
    </message>
    <message>
        <source>%1 times as far from %2 as the spread of those references allows</source>
        <translation>%1-mal so weit von %2 entfernt, wie die Streuung dieser Referenzen erlaubt</translation>
    </message>
    <message>
        <source>Its overall level differs by %1.</source>
        <translation>Der Gesamtpegel weicht um %1 ab.</translation>
    </message>
    <message>
        <source>It is %1, but much nearer to that class than to any other.</source>
        <translation>Die Messung ist %1, aber dieser Klasse viel näher als jeder anderen.</translation>
    </message>
    <message>
        <source>It cannot be called healthy: it is %1.</source>
        <translation>Die Messung kann nicht als intakt gelten: Sie ist %1.</translation>
    </message>
    <message>
        <source>It is %1. This may be a new fault, or a known one at another load or speed.</source>
        <translation>Die Messung ist %1. Das kann ein neuer Schaden sein oder ein bekannter bei anderer Last oder Drehzahl.</translation>
    </message>
    <message>
        <source>%1 says %2</source>
        <translation>%1 sagt %2</translation>
    </message>
    <message>
        <source>%1 finds it nearest to %2, but no match</source>
        <translation>%1 sieht %2 am nächsten, aber keinen Treffer</translation>
    </message>
    <message>
        <source>%1 agree.</source>
        <translation>%1 stimmen überein.</translation>
    </message>
    <message>
        <source>The methods disagree: %1.</source>
        <translation>Die Methoden widersprechen sich: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The segments disagree: %n of them is/are nearer to %1.</source>
        <translation>
            <numerusform>Die Segmente sind uneinheitlich: %n davon liegt näher an %1.</numerusform>
            <numerusform>Die Segmente sind uneinheitlich: %n davon liegen näher an %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one reference of %1, which says little about how it varies. Add more for a clear verdict.</source>
        <translation>Es gibt nur eine Referenz für %1, was wenig über die Streuung sagt. Fügen Sie für ein eindeutiges Urteil weitere hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) of this recording is/are in the library, which flatters the result.</source>
        <translation>
            <numerusform>%n Segment dieser Messung ist in der Bibliothek, was das Ergebnis schönt.</numerusform>
            <numerusform>%n Segmente dieser Messung sind in der Bibliothek, was das Ergebnis schönt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) look(s) like %1: %2.</source>
        <translation>
            <numerusform>%n Segment sieht aus wie %1: %2.</numerusform>
            <numerusform>%n Segmente sehen aus wie %1: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s) match(es) nothing: %1.</source>
        <translation>
            <numerusform>%n Segment passt zu nichts: %1.</numerusform>
            <numerusform>%n Segmente passen zu nichts: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>No band sets it apart from %1.</source>
        <translation>Kein Band unterscheidet die Messung von %1.</translation>
    </message>
    <message>
        <source>It differs from %1 most at %2.</source>
        <translation>Die Messung unterscheidet sich von %1 am meisten bei %2.</translation>
    </message>
    <message>
        <source>Among the modes, in %1.</source>
        <translation>Unter den Moden in %1.</translation>
    </message>
    <message>
        <source>Confidence: %1</source>
        <translation>Konfidenz: %1</translation>
    </message>
    <message>
        <source>%1, preset %2</source>
        <translation>%1, Vorgabe %2</translation>
    </message>
    <message>
        <source>Mesh %1 ×%2</source>
        <translation>Eingriff %1 ×%2</translation>
    </message>
    <message>
        <source>Order of shaft %1</source>
        <translation>Ordnung der Welle %1</translation>
    </message>
    <message>
        <source>Peak amplitude</source>
        <translation>Spitzenamplitude</translation>
    </message>
    <message>
        <source>The tachometer gives %1 Hz (%2 rpm), with single turns from %3 to %4 rpm.</source>
        <translation>Der Tacho ergibt %1 Hz (%2 U/min), mit einzelnen Umdrehungen von %3 bis %4 U/min.</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Speed (Hz)</source>
        <translation>Drehfrequenz (Hz)</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Umdrehungen</translation>
    </message>
    <message>
        <source>Average RMS</source>
        <translation>Mittelung eff.</translation>
    </message>
    <message>
        <source>Residual RMS</source>
        <translation>Restsignal eff.</translation>
    </message>
    <message>
        <source>Residual kurtosis</source>
        <translation>Restsignal-Kurtosis</translation>
    </message>
    <message>
        <source>FM4</source>
        <translation>FM4</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Teeth</source>
        <translation>Zähne</translation>
    </message>
    <message>
        <source>Mesh (Hz)</source>
        <translation>Eingriff (Hz)</translation>
    </message>
    <message>
        <source>Mesh peak</source>
        <translation>Eingriff, Spitze</translation>
    </message>
    <message>
        <source>FM0</source>
        <translation>FM0</translation>
    </message>
    <message>
        <source>Sideband ratio</source>
        <translation>Seitenbandverhältnis</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Drehzahl</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Order spectrum</source>
        <translation>Ordnungsspektrum</translation>
    </message>
    <message>
        <source>Shaft %1</source>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Orders of the average</source>
        <translation>Ordnungen der Mittelung</translation>
    </message>
    <message>
        <source>Shaft %1, average of %2 turns</source>
        <translation>Welle %1, Mittel aus %2 Umdrehungen</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Restsignal</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>as in a new machine</source>
        <translation>wie bei einer neuen Maschine</translation>
    </message>
    <message>
        <source>acceptable for long-term running</source>
        <translation>für den Dauerbetrieb zulässig</translation>
    </message>
    <message>
        <source>too high for long-term running</source>
        <translation>zu hoch für den Dauerbetrieb</translation>
    </message>
    <message>
        <source>high enough to cause damage</source>
        <translation>hoch genug, um Schäden zu verursachen</translation>
    </message>
    <message>
        <source>The overall level can cause damage: lower it, or stop the machine as soon as that is safe.</source>
        <translation>Der Gesamtpegel kann Schäden verursachen: Senken Sie ihn, oder halten Sie die Maschine an, sobald das sicher möglich ist.</translation>
    </message>
    <message>
        <source>The overall level is too high for long-term running: find its cause, and plan the repair.</source>
        <translation>Der Gesamtpegel ist zu hoch für den Dauerbetrieb: Finden Sie die Ursache, und planen Sie die Reparatur.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Kennwert</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Peak to peak</source>
        <translation>Spitze-Spitze</translation>
    </message>
    <message>
        <source>Crest factor</source>
        <translation>Crestfaktor</translation>
    </message>
    <message>
        <source>Velocity RMS, %1 to %2 Hz</source>
        <translation>Schwinggeschwindigkeit eff., %1 bis %2 Hz</translation>
    </message>
    <message>
        <source>No zone.</source>
        <translation>Keine Zone.</translation>
    </message>
    <message>
        <source>Zone %1: %2 (%3: B above %4, C above %5, D above %6 mm/s RMS).</source>
        <translation>Zone %1: %2 (%3: B über %4, C über %5, D über %6 mm/s eff.).</translation>
    </message>
    <message>
        <source>This holds from 600 rpm up. For a slower machine, give the shaft speed.</source>
        <translation>Das gilt ab 600 U/min. Geben Sie für eine langsamere Maschine die Drehzahl an.</translation>
    </message>
    <message>
        <source>GMF</source>
        <translation>GMF</translation>
    </message>
    <message>
        <source>Vane pass</source>
        <translation>Schaufelfrequenz</translation>
    </message>
    <message>
        <source>2×mains</source>
        <translation>2×Netz</translation>
    </message>
    <message>
        <source>BPFI</source>
        <translation>BPFI</translation>
    </message>
    <message>
        <source>BPFO</source>
        <translation>BPFO</translation>
    </message>
    <message>
        <source>2×BSF</source>
        <translation>2×BSF</translation>
    </message>
    <message>
        <source>FTF</source>
        <translation>FTF</translation>
    </message>
    <message>
        <source>inner race</source>
        <translation>Innenring</translation>
    </message>
    <message>
        <source>outer race</source>
        <translation>Außenring</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>Wälzkörper</translation>
    </message>
    <message>
        <source>cage</source>
        <translation>Käfig</translation>
    </message>
    <message>
        <source>bearing %1</source>
        <translation>Lager %1</translation>
    </message>
    <message>
        <source>%1 on shaft %2</source>
        <translation>%1 auf Welle %2</translation>
    </message>
    <message>
        <source>%1 FTF</source>
        <translation>%1 FTF</translation>
    </message>
    <message>
        <source>%1 to %2 Hz</source>
        <translation>%1 bis %2 Hz</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Energy (%)</source>
        <translation>Energie (%)</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Korrelation</translation>
    </message>
    <message>
        <source>Residue</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>most telling</source>
        <translation>am aussagekräftigsten</translation>
    </message>
    <message>
        <source>The modes and the residue sum to the signal within %1 of its RMS.</source>
        <translation>Moden und Residuum ergeben in der Summe das Signal, bis auf %1 seines Effektivwerts.</translation>
    </message>
    <message>
        <source>%1 is the most telling: it has the greatest kurtosis times correlation with the signal.</source>
        <translation>%1 ist am aussagekräftigsten: Ihr Produkt aus Kurtosis und Korrelation mit dem Signal ist am größten.</translation>
    </message>
    <message>
        <source>What the chosen modes leave out has %1 % of the signal&apos;s RMS.</source>
        <translation>Was die gewählten Moden auslassen, hat %1 % des Effektivwerts des Signals.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Sum of the chosen modes</source>
        <translation>Summe der gewählten Moden</translation>
    </message>
    <message>
        <source>RMS amplitude</source>
        <translation>Effektivwert</translation>
    </message>
    <message>
        <source>Hilbert spectrum</source>
        <translation>Hilbert-Spektrum</translation>
    </message>
    <message>
        <source>Marginal spectrum, in bands of %1</source>
        <translation>Randspektrum, in Bändern von %1</translation>
    </message>
    <message>
        <source>Marginal spectrum</source>
        <translation>Randspektrum</translation>
    </message>
    <message>
        <source>Nearest reference: %1</source>
        <translation>Nächste Referenz: %1</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Zeitsignal</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Envelope spectrum</source>
        <translation>Hüllkurvenspektrum</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Amplitude spectrum</source>
        <translation>Amplitudenspektrum</translation>
    </message>
    <message>
        <source>Power spectral density</source>
        <translation>Spektrale Leistungsdichte</translation>
    </message>
    <message>
        <source>Squared envelope spectrum</source>
        <translation>Spektrum der quadrierten Hüllkurve</translation>
    </message>
    <message>
        <source>Cepstrum</source>
        <translation>Cepstrum</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Kurtogram</source>
        <translation>Kurtogramm</translation>
    </message>
    <message>
        <source>prewhitened</source>
        <translation>mit Prewhitening</translation>
    </message>
    <message>
        <source>Power density</source>
        <translation>Leistungsdichte</translation>
    </message>
    <message>
        <source>Peak-to-peak amplitude</source>
        <translation>Amplitude Spitze-Spitze</translation>
    </message>
    <message>
        <source>Quefrency</source>
        <translation>Quefrenz</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>CPM</source>
        <translation>CPM</translation>
    </message>
    <message>
        <source>%1 RMS/√Hz</source>
        <translation>%1 eff./√Hz</translation>
    </message>
    <message>
        <source>Spectral kurtosis</source>
        <translation>Spektrale Kurtosis</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>dB re 1 %1</source>
        <translation>dB re 1 %1</translation>
    </message>
    <message>
        <source>The kurtogram chooses the band from %1.</source>
        <translation>Das Kurtogramm wählt das Band von %1.</translation>
    </message>
    <message>
        <source>Resolution: %1. Averages: %2.</source>
        <translation>Auflösung: %1. Mittelungen: %2.</translation>
    </message>
    <message>
        <source>Speed: %1.</source>
        <translation>Drehzahl: %1.</translation>
    </message>
    <message>
        <source>Spacing (Hz)</source>
        <translation>Abstand (Hz)</translation>
    </message>
    <message>
        <source>Lies at</source>
        <translation>Liegt bei</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>Most impulsive</source>
        <translation>Am stoßhaltigsten</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Choose a shorter span, or close other programs.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht. Wählen Sie einen kürzeren Abschnitt, oder schließen Sie andere Programme.</translation>
    </message>
    <message>
        <source>Something went wrong inside Modescope (%1). Please report it.</source>
        <translation>In Modescope ist etwas schiefgegangen (%1). Bitte melden Sie das.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>IMF %1</source>
        <translation>IMF %1</translation>
    </message>
    <message>
        <source>Days since %1</source>
        <translation>Tage seit %1</translation>
    </message>
    <message>
        <source>Hours since %1</source>
        <translation>Stunden seit %1</translation>
    </message>
    <message>
        <source>Minutes since %1</source>
        <translation>Minuten seit %1</translation>
    </message>
    <message>
        <source>First alarm</source>
        <translation>Erster Alarm</translation>
    </message>
    <message>
        <source>End of baseline</source>
        <translation>Ende der Basis</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>In alarm</source>
        <translation>Im Alarm</translation>
    </message>
    <message>
        <source>Spectral rise</source>
        <translation>Spektraler Anstieg</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>Spektren</translation>
    </message>
    <message>
        <source>Change from the baseline</source>
        <translation>Änderung gegenüber der Basis</translation>
    </message>
    <message>
        <source>%1 (number %2 of %3)</source>
        <translation>%1 (Nummer %2 von %3)</translation>
    </message>
    <message>
        <source>The latest RMS is %1, which is %2 times the baseline&apos;s.</source>
        <translation>Der letzte Effektivwert ist %1, das %2-Fache der Basis.</translation>
    </message>
    <message>
        <source>the files&apos; names</source>
        <translation>den Dateinamen</translation>
    </message>
    <message>
        <source>the folders&apos; names</source>
        <translation>den Ordnernamen</translation>
    </message>
    <message>
        <source>the times of modification, in UTC</source>
        <translation>den Änderungszeiten in UTC</translation>
    </message>
    <message>
        <source>what you gave</source>
        <translation>Ihrer Angabe</translation>
    </message>
    <message>
        <source>the files&apos; contents</source>
        <translation>den Dateiinhalten</translation>
    </message>
    <message>
        <source>In the order of their names.</source>
        <translation>In der Reihenfolge ihrer Namen.</translation>
    </message>
    <message>
        <source>In the order given.</source>
        <translation>In der angegebenen Reihenfolge.</translation>
    </message>
    <message>
        <source>Dated from %1.</source>
        <translation>Datiert nach %1.</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>ALARM</source>
        <translation>ALARM</translation>
    </message>
    <message>
        <source>above</source>
        <translation>darüber</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Baseline: numbers %1 to %2.</source>
        <translation>Basis: Nummern %1 bis %2.</translation>
    </message>
    <message>
        <source>Velocity raises no alarm, since that takes recordings of at least 1 s.</source>
        <translation>Die Schwinggeschwindigkeit löst keinen Alarm aus, da dazu Messungen von mindestens 1 s nötig sind.</translation>
    </message>
    <message>
        <source>No alarm now, but one from %1</source>
        <translation>Jetzt kein Alarm, aber einer ab %1</translation>
    </message>
    <message>
        <source>Alarm since %1</source>
        <translation>Alarm seit %1</translation>
    </message>
    <message>
        <source>In alarm, first from %1</source>
        <translation>Im Alarm, erstmals ab %1</translation>
    </message>
    <message>
        <source>First above its limit for %1 in a row: %2.</source>
        <translation>Zuerst %1-mal in Folge über der Grenze: %2.</translation>
    </message>
    <message>
        <source>The present alarm began with %1.</source>
        <translation>Der jetzige Alarm begann mit %1.</translation>
    </message>
    <message>
        <source>In alarm now: %1.</source>
        <translation>Jetzt im Alarm: %1.</translation>
    </message>
    <message>
        <source>Too few recordings for an alarm</source>
        <translation>Zu wenige Messungen für einen Alarm</translation>
    </message>
    <message>
        <source>The baseline and %1 in a row after it take %2.</source>
        <translation>Die Basis und %1 in Folge danach erfordern %2.</translation>
    </message>
    <message numerus="yes">
        <source>No sustained rise in %n recording(s)</source>
        <translation>
            <numerusform>Kein anhaltender Anstieg in %n Messung</numerusform>
            <numerusform>Kein anhaltender Anstieg in %n Messungen</numerusform>
        </translation>
    </message>
    <message>
        <source>The latest is above a limit (%1), but not yet for %2 in a row. Measure again soon.</source>
        <translation>Die letzte liegt über einer Grenze (%1), aber noch nicht %2-mal in Folge. Messen Sie bald erneut.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Anstieg</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of other kinds was/were passed over.</source>
        <translation>
            <numerusform>%n Datei anderer Art wurde übergangen.</numerusform>
            <numerusform>%n Dateien anderer Art wurden übergangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) was/were taken from an interrupted run.</source>
        <translation>
            <numerusform>%n Ergebnis wurde aus einem unterbrochenen Lauf übernommen.</numerusform>
            <numerusform>%n Ergebnisse wurden aus einem unterbrochenen Lauf übernommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be written, so an interrupted run would start again.</source>
        <translation>%1 kann nicht geschrieben werden, ein unterbrochener Lauf begänne also von vorn.</translation>
    </message>
    <message>
        <source>Results from .jsonl files keep the settings that they were made with.</source>
        <translation>Ergebnisse aus .jsonl-Dateien behalten die Einstellungen, mit denen sie entstanden.</translation>
    </message>
    <message>
        <source>Summary report</source>
        <translation>Sammelbericht</translation>
    </message>
    <message>
        <source>%1 machines</source>
        <translation>%1 Maschinen</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>In alarm: %1 of %2 trends</source>
        <translation>Im Alarm: %1 von %2 Trends</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>Only a comparison with a library has a grade.</source>
        <translation>Nur ein Vergleich mit einer Bibliothek wird bewertet.</translation>
    </message>
    <message>
        <source>The highest is zone %1, in %2.</source>
        <translation>Am höchsten ist Zone %1, in %2.</translation>
    </message>
    <message>
        <source>The analyst has given no rating, and no overall level has a zone.</source>
        <translation>Der Analyst hat keine Einstufung angegeben, und kein Gesamtpegel hat eine Zone.</translation>
    </message>
    <message>
        <source>Examine the recordings with an alert, from the top of the list.</source>
        <translation>Untersuchen Sie die Messungen mit einer Warnung, vom Anfang der Liste an.</translation>
    </message>
    <message>
        <source>Find the cause of the rise, and measure more often until then.</source>
        <translation>Finden Sie die Ursache des Anstiegs, und messen Sie bis dahin häufiger.</translation>
    </message>
    <message>
        <source>Have an analyst look at those that could not be read or decided.</source>
        <translation>Lassen Sie einen Analysten die ansehen, die nicht lesbar oder nicht zu entscheiden waren.</translation>
    </message>
    <message>
        <source>None can be suggested for recordings that were not judged.</source>
        <translation>Für nicht beurteilte Messungen lässt sich keine vorschlagen.</translation>
    </message>
    <message>
        <source>These recordings call for no repair. Keep measuring at the usual interval.</source>
        <translation>Diese Messungen erfordern keine Reparatur. Messen Sie im üblichen Abstand weiter.</translation>
    </message>
    <message>
        <source>Those that call for attention first</source>
        <translation>Was zuerst Aufmerksamkeit braucht</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>Their indicators</source>
        <translation>Kennwerte der Messungen</translation>
    </message>
    <message>
        <source>All recordings, worst first</source>
        <translation>Alle Messungen, die schlechtesten zuerst</translation>
    </message>
    <message>
        <source>Nothing to show. A trend needs several recordings that are known to be of one machine.</source>
        <translation>Nichts zu zeigen. Ein Trend braucht mehrere Messungen, die bekanntermaßen von einer Maschine stammen.</translation>
    </message>
    <message>
        <source>Indicators, with the baseline shaded</source>
        <translation>Kennwerte, die Basis ist schattiert</translation>
    </message>
    <message>
        <source>The levels of the fault lines</source>
        <translation>Die Pegel der Schadenslinien</translation>
    </message>
    <message>
        <source>The spectra, and their change</source>
        <translation>Die Spektren und ihre Änderung</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Fehler und Warnungen</translation>
    </message>
    <message>
        <source>The files, and the spans that were analysed</source>
        <translation>Die Dateien und die analysierten Abschnitte</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>Settings %1</source>
        <translation>Einstellungen %1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>Abstand (Ø)</translation>
    </message>
    <message>
        <source>The speed of %1 is over 10 % away from the references&apos; %2.</source>
        <translation>Die Drehzahl von %1 weicht um mehr als 10 % von den %2 der Referenzen ab.</translation>
    </message>
    <message>
        <source>The load is %1, but that of the references %2.</source>
        <translation>Die Last ist %1, die der Referenzen aber %2.</translation>
    </message>
    <message>
        <source>The recording or a reference has no unit. The result holds only if that is in %1.</source>
        <translation>Die Messung oder eine Referenz hat keine Einheit. Das Ergebnis gilt nur, wenn sie in %1 vorliegt.</translation>
    </message>
    <message>
        <source>A segment lasts %1, less than one turn of the slowest shaft (%2), so it can miss a fault.</source>
        <translation>Ein Segment dauert %1, weniger als eine Umdrehung der langsamsten Welle (%2), und kann daher einen Schaden verfehlen.</translation>
    </message>
    <message>
        <source>The references come from several machines or measuring points. Name the recording&apos;s.</source>
        <translation>Die Referenzen stammen von mehreren Maschinen oder Messstellen. Nennen Sie die der Messung.</translation>
    </message>
    <message>
        <source>The channel is %1, but that of the references %2. Is it the same sensor?</source>
        <translation>Der Kanal ist %1, der der Referenzen aber %2. Ist es derselbe Sensor?</translation>
    </message>
    <message>
        <source>The library holds simulated references, which say nothing about a real machine.</source>
        <translation>Die Bibliothek enthält simulierte Referenzen, die nichts über eine echte Maschine sagen.</translation>
    </message>
    <message>
        <source>The recording was resampled from %1 to the library&apos;s %2.</source>
        <translation>Die Messung wurde von %1 auf die %2 der Bibliothek neu abgetastet.</translation>
    </message>
    <message>
        <source>The references were resampled from %1 to the recording&apos;s %2.</source>
        <translation>Die Referenzen wurden von %1 auf die %2 der Messung neu abgetastet.</translation>
    </message>
    <message>
        <source>Some references were resampled from %1 to %2.</source>
        <translation>Einige Referenzen wurden von %1 auf %2 neu abgetastet.</translation>
    </message>
    <message>
        <source>Its levels were corrected by %1 for its speed.</source>
        <translation>Die Pegel wurden wegen der Drehzahl um %1 korrigiert.</translation>
    </message>
    <message>
        <source>The last %1 fill no segment and were not used.</source>
        <translation>Die letzten %1 füllen kein Segment und wurden nicht verwendet.</translation>
    </message>
    <message>
        <source>The recording was converted from %1 to %2.</source>
        <translation>Die Messung wurde von %1 in %2 umgerechnet.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>Channels compared: %1.</source>
        <translation>Verglichene Kanäle: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) of other machines or measuring points did not compete.</source>
        <translation>
            <numerusform>%n Referenz anderer Maschinen oder Messstellen nahm nicht teil.</numerusform>
            <numerusform>%n Referenzen anderer Maschinen oder Messstellen nahmen nicht teil.</numerusform>
        </translation>
    </message>
    <message>
        <source>The faster recordings were resampled to %1.</source>
        <translation>Die schneller abgetasteten Messungen wurden auf %1 neu abgetastet.</translation>
    </message>
    <message>
        <source>Some recordings have no unit. The result holds only if they are in that of the others.</source>
        <translation>Einige Messungen haben keine Einheit. Das Ergebnis gilt nur, wenn sie in der Einheit der anderen vorliegen.</translation>
    </message>
    <message>
        <source>This recording</source>
        <translation>Diese Messung</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>Segment %1</translation>
    </message>
    <message>
        <source>Reference %1 (%2)</source>
        <translation>Referenz %1 (%2)</translation>
    </message>
    <message>
        <source>The recording has no unit, so its amplitudes cannot be held against any limit.</source>
        <translation>Die Messung hat keine Einheit, daher lassen sich ihre Amplituden mit keiner Grenze vergleichen.</translation>
    </message>
    <message>
        <source>Vibration report</source>
        <translation>Schwingungsbericht</translation>
    </message>
    <message>
        <source>Velocity at low frequencies</source>
        <translation>Schwinggeschwindigkeit bei tiefen Frequenzen</translation>
    </message>
    <message>
        <source>Low frequencies</source>
        <translation>Tiefe Frequenzen</translation>
    </message>
    <message>
        <source>The recording and its spectrum</source>
        <translation>Die Messung und ihr Spektrum</translation>
    </message>
    <message>
        <source>The recording and its spectrum, with the machine&apos;s lines</source>
        <translation>Die Messung und ihr Spektrum, mit den Linien der Maschine</translation>
    </message>
    <message>
        <source>The strongest peaks</source>
        <translation>Die stärksten Spitzen</translation>
    </message>
    <message>
        <source>There is no verdict on the bearings.</source>
        <translation>Zu den Lagern gibt es kein Urteil.</translation>
    </message>
    <message>
        <source>The envelope spectrum of the most impulsive band</source>
        <translation>Das Hüllkurvenspektrum des stoßhaltigsten Bands</translation>
    </message>
    <message>
        <source>How often impacts repeat, with the bearing&apos;s lines</source>
        <translation>Wie oft sich Stöße wiederholen, mit den Linien des Lagers</translation>
    </message>
    <message>
        <source>The lines that were found</source>
        <translation>Die gefundenen Linien</translation>
    </message>
    <message>
        <source>Where the machine&apos;s lines are expected</source>
        <translation>Wo die Linien der Maschine zu erwarten sind</translation>
    </message>
    <message>
        <source>Speed and order spectrum</source>
        <translation>Drehzahl und Ordnungsspektrum</translation>
    </message>
    <message>
        <source>The average turn of shaft %1</source>
        <translation>Die gemittelte Umdrehung der Welle %1</translation>
    </message>
    <message>
        <source>Indicators of the shafts</source>
        <translation>Kennwerte der Wellen</translation>
    </message>
    <message>
        <source>Indicators of the gears</source>
        <translation>Kennwerte der Zahnräder</translation>
    </message>
    <message>
        <source>The modes (EEMD) from %1 to %2</source>
        <translation>Die Moden (EEMD) von %1 bis %2</translation>
    </message>
    <message>
        <source>What each mode holds</source>
        <translation>Was jede Mode enthält</translation>
    </message>
    <message>
        <source>There is no reference to compare them with.</source>
        <translation>Es gibt keine Referenz, mit der sie sich vergleichen ließen.</translation>
    </message>
    <message>
        <source>The probability density of each mode</source>
        <translation>Die Wahrscheinlichkeitsdichte jeder Mode</translation>
    </message>
    <message>
        <source>The probability density of each mode over those of the nearest references, headed by its part of the statistical distance</source>
        <translation>Die Wahrscheinlichkeitsdichte jeder Mode über denen der nächsten Referenzen, überschrieben mit ihrem Anteil am statistischen Abstand</translation>
    </message>
    <message>
        <source>The distance of each segment to each class. The lowest curve is the nearest</source>
        <translation>Der Abstand jedes Segments zu jeder Klasse. Die unterste Kurve ist die nächste</translation>
    </message>
    <message>
        <source>The classes, nearest first (%1)</source>
        <translation>Die Klassen, die nächste zuerst (%1)</translation>
    </message>
    <message>
        <source>Band levels against those of the nearest classes. Shaded bands differ most</source>
        <translation>Bandpegel im Vergleich mit denen der nächsten Klassen. Schattierte Bänder weichen am meisten ab</translation>
    </message>
    <message>
        <source>Overall levels</source>
        <translation>Gesamtpegel</translation>
    </message>
    <message>
        <source>None. The span shows no clipping, gap, missing value or large offset.</source>
        <translation>Keine. Der Abschnitt zeigt keine Übersteuerung, keine Lücke, keinen fehlenden Wert und keinen großen Offset.</translation>
    </message>
    <message>
        <source>Nothing to show.</source>
        <translation>Nichts zu zeigen.</translation>
    </message>
    <message>
        <source>%1 samples from sample %2 on, of %3, which is %4 to %5 at %6</source>
        <translation>%1 Werte ab Wert %2, von insgesamt %3, also %4 bis %5 bei %6</translation>
    </message>
    <message>
        <source>For the library: %1.</source>
        <translation>Für die Bibliothek: %1.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Compared: %1. The last was added on %2.</source>
        <translation>Verglichen: %1. Die letzte wurde am %2 hinzugefügt.</translation>
    </message>
    <message>
        <source>None, since the example is computed and has no file.</source>
        <translation>Keine, da das Beispiel berechnet ist und keine Datei hat.</translation>
    </message>
    <message>
        <source>Read with</source>
        <translation>Gelesen mit</translation>
    </message>
    <message>
        <source>What the file states</source>
        <translation>Den Angaben der Datei</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Betriebsdaten</translation>
    </message>
    <message>
        <source>Diagnosis and modes</source>
        <translation>Diagnose und Moden</translation>
    </message>
    <message>
        <source>Bearings</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Band: %1</source>
        <translation>Band: %1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Getriebe</translation>
    </message>
    <message>
        <source>By comparison with recordings of known conditions.</source>
        <translation>Durch Vergleich mit Messungen bekannter Zustände.</translation>
    </message>
    <message>
        <source>No diagnosis was made</source>
        <translation>Es wurde keine Diagnose gestellt</translation>
    </message>
    <message>
        <source>That takes a library of references, or the speed and the bearing.</source>
        <translation>Dazu ist eine Bibliothek mit Referenzen nötig oder die Drehzahl und das Lager.</translation>
    </message>
    <message>
        <source>Confidence is how sure the finding is, not how bad.</source>
        <translation>Die Konfidenz sagt, wie sicher der Befund ist, nicht wie schwer.</translation>
    </message>
    <message>
        <source>Check the machine for “%1”.</source>
        <translation>Prüfen Sie die Maschine auf „%1“.</translation>
    </message>
    <message>
        <source>Have an analyst look at the machine, since it is in none of the known conditions.</source>
        <translation>Lassen Sie einen Analysten die Maschine ansehen, da sie in keinem der bekannten Zustände ist.</translation>
    </message>
    <message>
        <source>Confirm the bearing fault with a second measurement, check the lubrication, and plan to replace the bearing. Measure more often until then.</source>
        <translation>Bestätigen Sie den Lagerschaden mit einer zweiten Messung, prüfen Sie die Schmierung, und planen Sie den Lagerwechsel. Messen Sie bis dahin häufiger.</translation>
    </message>
    <message>
        <source>Measure again, so that the bearings can be assessed.</source>
        <translation>Messen Sie erneut, damit sich die Lager beurteilen lassen.</translation>
    </message>
    <message>
        <source>None can be suggested without a diagnosis.</source>
        <translation>Ohne Diagnose lässt sich keine vorschlagen.</translation>
    </message>
    <message>
        <source>This recording calls for no repair. Keep measuring at the usual interval.</source>
        <translation>Diese Messung erfordert keine Reparatur. Messen Sie im üblichen Abstand weiter.</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>%1 RMS</source>
        <translation>%1 eff.</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Overall level</source>
        <translation>Gesamtpegel</translation>
    </message>
    <message>
        <source>The analyst has given no rating, and the overall level has no zone.</source>
        <translation>Der Analyst hat keine Einstufung angegeben, und der Gesamtpegel hat keine Zone.</translation>
    </message>
    <message>
        <source>Damage to a bearing or a gear can be advanced while this level is still low.</source>
        <translation>Ein Lager- oder Zahnradschaden kann weit fortgeschritten sein, während dieser Pegel noch niedrig ist.</translation>
    </message>
    <message>
        <source>Further warnings about the data: %1.</source>
        <translation>Weitere Warnungen zu den Daten: %1.</translation>
    </message>
    <message>
        <source>simulated housing</source>
        <translation>simuliertes Gehäuse</translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation>Simuliert: %1</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>chipped tooth</source>
        <translation>Zahnausbruch</translation>
    </message>
    <message>
        <source>imbalance</source>
        <translation>Unwucht</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>intakt</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Abtastwert</translation>
    </message>
    <message>
        <source>It states its own sample rate of %1, which is used.</source>
        <translation>Die Datei nennt eine eigene Abtastrate von %1; diese wird verwendet.</translation>
    </message>
    <message>
        <source>No bearing verdict: %1</source>
        <translation>Kein Lagerurteil: %1</translation>
    </message>
    <message>
        <source>No verdict of the library: %1</source>
        <translation>Kein Urteil der Bibliothek: %1</translation>
    </message>
    <message>
        <source>IMFs of %1</source>
        <translation>IMFs von %1</translation>
    </message>
    <message>
        <source>To its class</source>
        <translation>Zur eigenen Klasse</translation>
    </message>
    <message>
        <source>To the next</source>
        <translation>Zur nächsten</translation>
    </message>
    <message>
        <source>%1, trained on %2 samples: %3 of %4 test samples are right. The first of each class are listed, with their features and their distances to the hyperplanes.</source>
        <translation>%1, mit %2 Proben trainiert: %3 von %4 Testproben sind richtig. Die ersten jeder Klasse sind mit ihren Merkmalen und ihren Abständen zu den Hyperebenen aufgeführt.</translation>
    </message>
    <message>
        <source>AR-SVM table %1</source>
        <translation>AR-SVM-Tabelle %1</translation>
    </message>
    <message>
        <source>Accuracy of each class</source>
        <translation>Trefferquoten</translation>
    </message>
    <message>
        <source>Curves of %1</source>
        <translation>Kurven von %1</translation>
    </message>
    <message>
        <source>unnamed machine</source>
        <translation>unbenannte Maschine</translation>
    </message>
    <message>
        <source>unnamed point</source>
        <translation>unbenannte Messstelle</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>keine Einheit</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>scale and bearings as for %1</source>
        <translation>Faktor und Lager wie bei %1</translation>
    </message>
    <message>
        <source>All have the same date, so they are numbered instead.</source>
        <translation>Alle haben dasselbe Datum und sind daher nummeriert.</translation>
    </message>
    <message>
        <source>They have no dates, so they are numbered instead.</source>
        <translation>Die Messungen haben kein Datum und sind daher nummeriert.</translation>
    </message>
    <message>
        <source>%1 of %2 have no date, so all are numbered instead. Check their order.</source>
        <translation>%1 von %2 haben kein Datum, daher sind alle nummeriert. Prüfen Sie die Reihenfolge.</translation>
    </message>
    <message>
        <source>The speed varies from %1 to %2 rpm, and levels follow it. Trend one speed at a time.</source>
        <translation>Die Drehzahl schwankt von %1 bis %2 U/min, und die Pegel folgen ihr. Verfolgen Sie jeweils eine Drehzahl.</translation>
    </message>
    <message>
        <source>The load varies, and levels follow it. Trend one load at a time.</source>
        <translation>Die Last schwankt, und die Pegel folgen ihr. Verfolgen Sie jeweils eine Last.</translation>
    </message>
    <message>
        <source>Their lengths range from %1 to %2 samples. Check that all are the same measurement.</source>
        <translation>Die Längen reichen von %1 bis %2 Werten. Prüfen Sie, ob alle dieselbe Messaufgabe sind.</translation>
    </message>
    <message>
        <source>Their channels have different names. Check that all are of one sensor.</source>
        <translation>Die Kanäle haben verschiedene Namen. Prüfen Sie, ob alle von einem Sensor stammen.</translation>
    </message>
    <message>
        <source>They come from %1 folders, and are taken to be of one machine. If they are not, set the folders apart.</source>
        <translation>Die Messungen stammen aus %1 Ordnern und werden einer Maschine zugerechnet. Stimmt das nicht, trennen Sie die Ordner.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) repeats/repeat another, byte for byte.</source>
        <translation>
            <numerusform>%n Datei gleicht Byte für Byte einer anderen.</numerusform>
            <numerusform>%n Dateien gleichen Byte für Byte einer anderen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The chosen baseline runs past the last recording. Choose an earlier or a shorter one.</source>
        <translation>Die gewählte Basis reicht über die letzte Messung hinaus. Wählen Sie eine frühere oder kürzere.</translation>
    </message>
    <message>
        <source>Levels rise within the baseline, so it may not be healthy. Choose a shorter one.</source>
        <translation>Die Pegel steigen innerhalb der Basis, sie ist also womöglich nicht intakt. Wählen Sie eine kürzere.</translation>
    </message>
    <message>
        <source>Most of the baseline already shows a fault or a high level, so no alarm does not mean health.</source>
        <translation>Der größte Teil der Basis zeigt bereits einen Schaden oder einen hohen Pegel; kein Alarm heißt also nicht intakt.</translation>
    </message>
    <message>
        <source>The recordings form %1 trends, since they differ in folder, machine, point, channel, unit, rate or settings. This one has %2 of them.</source>
        <translation>Die Messungen bilden %1 Trends, da sie sich in Ordner, Maschine, Messstelle, Kanal, Einheit, Rate oder Einstellungen unterscheiden. Dieser umfasst %2 davon.</translation>
    </message>
    <message>
        <source>%1 × %2 mm. As PNG, %3 × %4 pixels.</source>
        <translation>%1 × %2 mm. Als PNG %3 × %4 Pixel.</translation>
    </message>
    <message>
        <source>Copying the figure</source>
        <translation>Abbildung wird kopiert</translation>
    </message>
    <message>
        <source>Copied the figure.</source>
        <translation>Abbildung kopiert.</translation>
    </message>
    <message numerus="yes">
        <source>%n channel(s)</source>
        <translation>
            <numerusform>%n Kanal</numerusform>
            <numerusform>%n Kanäle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>Die ersten %1 von insgesamt %2</translation>
    </message>
    <message>
        <source>For files that have several: a position, a name or a part of one, such as &quot;DE&quot;. Put + between those that the library compares together.</source>
        <translation>Für Dateien mit mehreren: eine Position, ein Name oder ein Teil davon, etwa „DE“. Setzen Sie + zwischen die, die die Bibliothek gemeinsam vergleicht.</translation>
    </message>
    <message>
        <source>the only one</source>
        <translation>der einzige</translation>
    </message>
    <message>
        <source>Samples per second, for the files that do not state it.</source>
        <translation>Werte je Sekunde, für Dateien ohne diese Angabe.</translation>
    </message>
    <message>
        <source>the files&apos; own</source>
        <translation>laut Datei</translation>
    </message>
    <message>
        <source>The shaft&apos;s speed in all recordings.</source>
        <translation>Die Drehzahl in allen Messungen.</translation>
    </message>
    <message>
        <source>a number above 0, such as 1480</source>
        <translation>eine Zahl über 0 wie 1480</translation>
    </message>
    <message>
        <source>As for one recording: a name from the catalogue, a geometry or four multiples. With the speed, it gives a bearing verdict and the levels of the fault lines.</source>
        <translation>Wie bei einer einzelnen Messung: ein Name aus dem Katalog, eine Geometrie oder vier Vielfache. Mit der Drehzahl ergibt das ein Lagerurteil und die Pegel der Schadenslinien.</translation>
    </message>
    <message>
        <source>such as 6205</source>
        <translation>z. B. 6205</translation>
    </message>
    <message>
        <source>Same settings as the open recording</source>
        <translation>Wie die offene Messung</translation>
    </message>
    <message>
        <source>Read all files as the open recording is read, and take its channel, machine, gears and tachometer.</source>
        <translation>Alle Dateien wie die offene Messung lesen und deren Kanal, Maschine, Zahnräder und Tacho übernehmen.</translation>
    </message>
    <message>
        <source>Same settings as %1</source>
        <translation>Einstellungen wie %1</translation>
    </message>
    <message>
        <source>Ask the library</source>
        <translation>Bibliothek befragen</translation>
    </message>
    <message>
        <source>Give each recording the library&apos;s verdict, with the settings of the Diagnosis view. Without it a batch is much faster.</source>
        <translation>Jeder Messung das Urteil der Bibliothek geben, mit den Einstellungen der Ansicht „Diagnose“. Ohne das ist ein Stapel viel schneller.</translation>
    </message>
    <message>
        <source>Open a library for verdicts…</source>
        <translation>Bibliothek für Urteile öffnen…</translation>
    </message>
    <message>
        <source>Ask %1</source>
        <translation>%1 befragen</translation>
    </message>
    <message>
        <source>Missing sample rate</source>
        <translation>Fehlende Abtastrate</translation>
    </message>
    <message>
        <source>Channel to analyse</source>
        <translation>Zu analysierender Kanal</translation>
    </message>
    <message>
        <source>Choose a channel</source>
        <translation>Kanal wählen</translation>
    </message>
    <message>
        <source>How fast were they sampled? Some do not state it, and every frequency depends on it.</source>
        <translation>Wie schnell wurden sie abgetastet? Einige nennen es nicht, und jede Frequenz hängt davon ab.</translation>
    </message>
    <message>
        <source>Which channel is to be analysed? Some have several.</source>
        <translation>Welcher Kanal soll analysiert werden? Einige haben mehrere.</translation>
    </message>
    <message>
        <source>The answer holds for all files that leave it open, such as %1.</source>
        <translation>Die Antwort gilt für alle Dateien, die das offenlassen, etwa %1.</translation>
    </message>
    <message>
        <source>Use for all</source>
        <translation>Für alle verwenden</translation>
    </message>
    <message>
        <source>Summary of the batch</source>
        <translation>Zusammenfassung des Stapels</translation>
    </message>
    <message>
        <source>Details of the row</source>
        <translation>Einzelheiten der Zeile</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Working: %1.</source>
        <translation>In Arbeit: %1.</translation>
    </message>
    <message>
        <source>Stopped after %1.</source>
        <translation>Angehalten nach %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) wait for your answer.</source>
        <translation>
            <numerusform>%n Messung wartet auf Ihre Antwort.</numerusform>
            <numerusform>%n Messungen warten auf Ihre Antwort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>Choose a row to read its findings. Enter or a double click opens its recording.</source>
        <translation>Wählen Sie eine Zeile, um ihre Befunde zu lesen. Die Eingabetaste oder ein Doppelklick öffnet die Messung.</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Results to open again (*.jsonl)</source>
        <translation>Ergebnisse zum erneuten Öffnen (*.jsonl)</translation>
    </message>
    <message>
        <source>Export the Batch</source>
        <translation>Stapel exportieren</translation>
    </message>
    <message>
        <source>Recordings of the batch</source>
        <translation>Messungen des Stapels</translation>
    </message>
    <message>
        <source>Which of many recordings need attention?</source>
        <translation>Welche von vielen Messungen brauchen Aufmerksamkeit?</translation>
    </message>
    <message>
        <source>Choose a folder, or drop it on this window. Its recordings are listed with their verdicts and levels, worst first.</source>
        <translation>Wählen Sie einen Ordner, oder ziehen Sie ihn auf dieses Fenster. Seine Messungen werden mit Urteilen und Pegeln aufgelistet, die schlechtesten zuerst.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Open results…</source>
        <translation>Ergebnisse öffnen…</translation>
    </message>
    <message>
        <source>Bearing verdict</source>
        <translation>Lagerurteil</translation>
    </message>
    <message>
        <source>Lines found</source>
        <translation>Gefundene Linien</translation>
    </message>
    <message>
        <source>The machine&apos;s frequencies</source>
        <translation>Die Frequenzen der Maschine</translation>
    </message>
    <message>
        <source>No family of lines stands clear of the noise.</source>
        <translation>Keine Linienfamilie hebt sich deutlich vom Rauschen ab.</translation>
    </message>
    <message>
        <source>Evidence of a bearing fault</source>
        <translation>Belege für einen Lagerschaden</translation>
    </message>
    <message>
        <source>Fault lines</source>
        <translation>Schadenslinien</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>Frequenzen</translation>
    </message>
    <message>
        <source>Give the speed and the bearing</source>
        <translation>Geben Sie Drehzahl und Lager an</translation>
    </message>
    <message>
        <source>A damaged bearing knocks at rates that follow from these two. No library is needed.</source>
        <translation>Ein beschädigtes Lager klopft mit Frequenzen, die sich aus diesen beiden ergeben. Eine Bibliothek ist nicht nötig.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>None. Its view says why.</source>
        <translation>Keiner. Die Ansicht nennt den Grund.</translation>
    </message>
    <message>
        <source>Needs the bearing.</source>
        <translation>Braucht das Lager.</translation>
    </message>
    <message>
        <source>Needs the speed.</source>
        <translation>Braucht die Drehzahl.</translation>
    </message>
    <message>
        <source>Bearing finding</source>
        <translation>Lagerbefund</translation>
    </message>
    <message>
        <source>Library finding</source>
        <translation>Bibliotheksbefund</translation>
    </message>
    <message>
        <source>The two disagree.</source>
        <translation>Die beiden widersprechen sich.</translation>
    </message>
    <message>
        <source>Needs speed and bearing.</source>
        <translation>Braucht Drehzahl und Lager.</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Noch keiner.</translation>
    </message>
    <message>
        <source>Needs references.</source>
        <translation>Braucht Referenzen.</translation>
    </message>
    <message>
        <source>Tracked speed</source>
        <translation>Drehzahlverlauf</translation>
    </message>
    <message>
        <source>Shafts</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Choose a shaft to see its average.</source>
        <translation>Wählen Sie eine Welle, um ihre Mittelung zu sehen.</translation>
    </message>
    <message>
        <source>Parts of the gear analysis</source>
        <translation>Teile der Getriebeanalyse</translation>
    </message>
    <message>
        <source>Speed and orders</source>
        <translation>Drehzahl und Ordnungen</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordnungen</translation>
    </message>
    <message>
        <source>Shaft average</source>
        <translation>Synchrone Mittelung</translation>
    </message>
    <message>
        <source>Each gear</source>
        <translation>Je Zahnrad</translation>
    </message>
    <message>
        <source>Gears are followed by a tachometer</source>
        <translation>Getriebe werden mit einem Tacho verfolgt</translation>
    </message>
    <message>
        <source>Its pulses give the shaft&apos;s angle, so that the turns of each shaft can be averaged even while the speed changes. Name its channel, and say how many pulses it gives in a turn.</source>
        <translation>Seine Impulse liefern den Drehwinkel, sodass sich die Umdrehungen jeder Welle auch bei wechselnder Drehzahl mitteln lassen. Nennen Sie seinen Kanal und die Zahl der Impulse je Umdrehung.</translation>
    </message>
    <message>
        <source>Findings of the check</source>
        <translation>Befunde der Prüfung</translation>
    </message>
    <message>
        <source>Each recording is left out in turn and compared with the others by its spectrum. Double-click a finding to select its references.</source>
        <translation>Jede Messung wird reihum ausgelassen und anhand ihres Spektrums mit den anderen verglichen. Ein Doppelklick auf einen Befund wählt seine Referenzen.</translation>
    </message>
    <message>
        <source>Map of the references</source>
        <translation>Karte der Referenzen</translation>
    </message>
    <message>
        <source>References with like spectra lie together. Click one to select it.</source>
        <translation>Referenzen mit ähnlichen Spektren liegen beieinander. Ein Klick wählt eine aus.</translation>
    </message>
    <message>
        <source>Distances between the classes</source>
        <translation>Abstände zwischen den Klassen</translation>
    </message>
    <message>
        <source>Between the nearest recordings of two classes, in units of one segment&apos;s scatter. Shaded pairs are near. The diagonal is the usual distance between the recordings of one class.</source>
        <translation>Zwischen den nächsten Messungen zweier Klassen, in Einheiten der Streuung eines Segments. Schattierte Paare liegen nahe beieinander. Die Diagonale ist der übliche Abstand zwischen den Messungen einer Klasse.</translation>
    </message>
    <message>
        <source>The simulated example&apos;s library (not kept)</source>
        <translation>Bibliothek des simulierten Beispiels (nicht gespeichert)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Add the selection as…</source>
        <translation>Auswahl hinzufügen als…</translation>
    </message>
    <message>
        <source>Parts of the library</source>
        <translation>Teile der Bibliothek</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Abstände</translation>
    </message>
    <message>
        <source>Add a folder for each class…</source>
        <translation>Ordner je Klasse hinzufügen…</translation>
    </message>
    <message>
        <source>Open a library…</source>
        <translation>Bibliothek öffnen…</translation>
    </message>
    <message>
        <source>%1 has no references yet</source>
        <translation>%1 hat noch keine Referenzen</translation>
    </message>
    <message>
        <source>No library is open</source>
        <translation>Keine Bibliothek ist geöffnet</translation>
    </message>
    <message>
        <source>A library holds labelled examples of your machine&apos;s conditions. Select a stretch of a recording whose condition you know, and add it. One example of each condition is enough.</source>
        <translation>Eine Bibliothek enthält benannte Beispiele für die Zustände Ihrer Maschine. Wählen Sie ein Stück einer Messung, deren Zustand Sie kennen, und fügen Sie es hinzu. Ein Beispiel je Zustand genügt.</translation>
    </message>
    <message>
        <source>The shaft&apos;s speed. It is refined from the 1× peak where that is clear.</source>
        <translation>Die Drehzahl der Welle. Sie wird an der 1×-Spitze verfeinert, wo diese deutlich ist.</translation>
    </message>
    <message>
        <source>A name from the catalogue; or balls, ball diameter, pitch diameter and contact angle, as 9,0.3126,1.537,0; or the multiples BPFO, BPFI, FTF and BSF. Put + between several, and @2 after one that sits on shaft 2.</source>
        <translation>Ein Name aus dem Katalog; oder Wälzkörperzahl, Wälzkörperdurchmesser, Teilkreisdurchmesser und Druckwinkel, etwa 9,0.3126,1.537,0; oder die Vielfachen BPFO, BPFI, FTF und BSF. Setzen Sie + zwischen mehrere und @2 hinter eines, das auf Welle 2 sitzt.</translation>
    </message>
    <message>
        <source>Gear teeth</source>
        <translation>Zähnezahlen</translation>
    </message>
    <message>
        <source>Driving and driven teeth of each stage, from the shaft whose speed is known.</source>
        <translation>Zähne des treibenden und des getriebenen Rads jeder Stufe, ab der Welle mit bekannter Drehzahl.</translation>
    </message>
    <message>
        <source>such as 32:96</source>
        <translation>z. B. 32:96</translation>
    </message>
    <message>
        <source>Tachometer</source>
        <translation>Tacho</translation>
    </message>
    <message>
        <source>The channel with the shaft&apos;s pulses, by position or name. The speed is then taken from it.</source>
        <translation>Der Kanal mit den Impulsen der Welle, nach Position oder Name. Die Drehzahl wird dann daraus genommen.</translation>
    </message>
    <message>
        <source>channel, such as 3</source>
        <translation>Kanal, etwa 3</translation>
    </message>
    <message>
        <source>Pulses a turn</source>
        <translation>Impulse/Umdr.</translation>
    </message>
    <message>
        <source>How many pulses the tachometer gives in one turn.</source>
        <translation>Wie viele Impulse der Tacho je Umdrehung gibt.</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>eine ganze Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>Vanes</source>
        <translation>Schaufeln</translation>
    </message>
    <message>
        <source>The number of vanes or blades; 7@2 puts them on shaft 2.</source>
        <translation>Die Zahl der Schaufeln oder Flügel; 7@2 setzt sie auf Welle 2.</translation>
    </message>
    <message>
        <source>Mains (Hz)</source>
        <translation>Netz (Hz)</translation>
    </message>
    <message>
        <source>The frequency of the motor&apos;s supply.</source>
        <translation>Die Frequenz der Motorspeisung.</translation>
    </message>
    <message>
        <source>a frequency such as 50 or 60</source>
        <translation>eine Frequenz wie 50 oder 60</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Which machine this is. References of other machines do not compete.</source>
        <translation>Welche Maschine dies ist. Referenzen anderer Maschinen nehmen nicht teil.</translation>
    </message>
    <message>
        <source>Where the sensor was, such as &quot;drive end, vertical&quot;.</source>
        <translation>Wo der Sensor saß, etwa „Antriebsseite, vertikal“.</translation>
    </message>
    <message>
        <source>The load while recording, such as &quot;75 %&quot;.</source>
        <translation>Die Last während der Messung, etwa „75 %“.</translation>
    </message>
    <message>
        <source>When it was recorded, as 2026-04-03.</source>
        <translation>Wann gemessen wurde, als 2026-04-03.</translation>
    </message>
    <message>
        <source>a date such as 2026-04-03</source>
        <translation>ein Datum wie 2026-04-03</translation>
    </message>
    <message>
        <source>Same machine</source>
        <translation>Gleiche Maschine</translation>
    </message>
    <message>
        <source>Same machine as %1</source>
        <translation>Gleiche Maschine wie %1</translation>
    </message>
    <message>
        <source>Catalogue…</source>
        <translation>Katalog…</translation>
    </message>
    <message>
        <source>More about the machine</source>
        <translation>Mehr zur Maschine</translation>
    </message>
    <message>
        <source>Gears, name, load…</source>
        <translation>Getriebe, Name, Last…</translation>
    </message>
    <message>
        <source>Rebuilt signal</source>
        <translation>Rekonstruiertes Signal</translation>
    </message>
    <message>
        <source>Show its spectra</source>
        <translation>Spektren zeigen</translation>
    </message>
    <message>
        <source>Export it…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export the Sum of the Ticked Modes</source>
        <translation>Summe der angehakten Moden exportieren</translation>
    </message>
    <message>
        <source>Tick modes to sum them</source>
        <translation>Haken Sie Moden an, um sie zu summieren</translation>
    </message>
    <message>
        <source>Their sum can be analysed in the Spectra view, or exported.</source>
        <translation>Die Summe lässt sich in der Ansicht „Spektren“ analysieren oder exportieren.</translation>
    </message>
    <message>
        <source>Table of the modes</source>
        <translation>Tabelle der Moden</translation>
    </message>
    <message>
        <source>Parts of the modes</source>
        <translation>Teile der Modenansicht</translation>
    </message>
    <message>
        <source>Waveforms</source>
        <translation>Zeitsignale</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Moden</translation>
    </message>
    <message>
        <source>Table and sum</source>
        <translation>Tabelle und Summe</translation>
    </message>
    <message>
        <source>Import settings…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>%1 was not saved, since that was cancelled.</source>
        <translation>%1 wurde nicht gespeichert, da das abgebrochen wurde.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>WAV audio (*.wav)</source>
        <translation>WAV-Audio (*.wav)</translation>
    </message>
    <message>
        <source>MATLAB file (*.mat)</source>
        <translation>MATLAB-Datei (*.mat)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy-Array (*.npy)</translation>
    </message>
    <message>
        <source>Selection only</source>
        <translation>Nur Auswahl</translation>
    </message>
    <message>
        <source>Analyse the selection instead of the whole recording, as when the machine ran steadily for only part of it.</source>
        <translation>Die Auswahl statt der ganzen Messung analysieren, etwa wenn die Maschine nur zeitweise gleichmäßig lief.</translation>
    </message>
    <message>
        <source>Band (Hz)</source>
        <translation>Band (Hz)</translation>
    </message>
    <message>
        <source>Of IMFs</source>
        <translation>Aus IMFs</translation>
    </message>
    <message>
        <source>An IMF of the selection, or a sum such as 1,3-5, in place of the recording.</source>
        <translation>Eine IMF der Auswahl oder eine Summe wie 1,3-5, anstelle der Messung.</translation>
    </message>
    <message>
        <source>the recording</source>
        <translation>die Messung</translation>
    </message>
    <message>
        <source>Such as 2000:4000, or &quot;all&quot;. You can also Shift+drag one on the amplitude spectrum, or click a cell of the kurtogram.</source>
        <translation>Etwa 2000:4000 oder „all“. Sie können auch mit Umschalt+Ziehen eines im Amplitudenspektrum wählen oder auf eine Zelle des Kurtogramms klicken.</translation>
    </message>
    <message>
        <source>Search only this band, such as 2000:4000. By default many are searched.</source>
        <translation>Nur dieses Band durchsuchen, etwa 2000:4000. Standardmäßig werden viele durchsucht.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>A position, a name or a part of one, such as &quot;DE&quot;. Several go between commas.</source>
        <translation>Eine Position, ein Name oder ein Teil davon, etwa „DE“. Mehrere werden durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>Rate (Hz)</translation>
    </message>
    <message>
        <source>Needed if the files state none.</source>
        <translation>Nötig, wenn die Dateien keine nennen.</translation>
    </message>
    <message>
        <source>a number such as 12000</source>
        <translation>eine Zahl wie 12000</translation>
    </message>
    <message>
        <source>PHM load</source>
        <translation>PHM-Last</translation>
    </message>
    <message>
        <source>Which of the PHM 2009 recordings: &quot;low&quot; or &quot;high&quot;.</source>
        <translation>Welche der PHM-2009-Messungen: „low“ oder „high“.</translation>
    </message>
    <message>
        <source>Samples per second. Clear it to go back to what the file states.</source>
        <translation>Werte je Sekunde. Leeren Sie das Feld, um zur Angabe der Datei zurückzukehren.</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>nötig</translation>
    </message>
    <message>
        <source>a number above 0, such as 12000</source>
        <translation>eine Zahl über 0 wie 12000</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>The samples are multiplied by this, such as a WAV file&apos;s full scale.</source>
        <translation>Die Werte werden hiermit multipliziert, etwa mit dem Vollausschlag einer WAV-Datei.</translation>
    </message>
    <message>
        <source>a number other than 0</source>
        <translation>eine Zahl ungleich 0</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The unit of the samples after scaling. Clear it to go back to what the file states.</source>
        <translation>Die Einheit der Werte nach dem Skalieren. Leeren Sie das Feld, um zur Angabe der Datei zurückzukehren.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>The sensor&apos;s, such as 100 mV/g. It turns the channels that are in volts into that unit.</source>
        <translation>Die des Sensors, etwa 100 mV/g. Sie rechnet Kanäle in Volt in diese Einheit um.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Give %3.</source>
        <translation>%1 kann nicht „%2“ sein. Geben Sie %3 an.</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagern</translation>
    </message>
    <message>
        <source>Draw other open recordings under this one, each in the channel that it last showed.</source>
        <translation>Andere offene Messungen unter diese zeichnen, jede mit ihrem zuletzt gezeigten Kanal.</translation>
    </message>
    <message>
        <source>Open another recording first</source>
        <translation>Öffnen Sie zuerst eine weitere Messung</translation>
    </message>
    <message>
        <source>Click a cell of the kurtogram to take its band.</source>
        <translation>Klicken Sie auf eine Zelle des Kurtogramms, um ihr Band zu nehmen.</translation>
    </message>
    <message>
        <source>Shift+drag a band for its envelope spectrum; right-click for cursors.</source>
        <translation>Umschalt+Ziehen wählt ein Band für das Hüllkurvenspektrum; Rechtsklick für Cursor.</translation>
    </message>
    <message>
        <source>Peaks of the spectrum</source>
        <translation>Spitzen des Spektrums</translation>
    </message>
    <message>
        <source>About the spectrum</source>
        <translation>Über das Spektrum</translation>
    </message>
    <message>
        <source>Of %1 of the selection.</source>
        <translation>Aus %1 der Auswahl.</translation>
    </message>
    <message>
        <source>Which trend</source>
        <translation>Welcher Trend</translation>
    </message>
    <message>
        <source>Trend verdict</source>
        <translation>Trendurteil</translation>
    </message>
    <message>
        <source>No fault line was measured</source>
        <translation>Keine Schadenslinie wurde gemessen</translation>
    </message>
    <message>
        <source>That takes the speed and the bearing, which you can give in the side panel.</source>
        <translation>Dazu sind Drehzahl und Lager nötig, die Sie in der Seitenleiste angeben können.</translation>
    </message>
    <message>
        <source>Parts of the trend</source>
        <translation>Teile des Trends</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>Kennwerte</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Open the chosen recording</source>
        <translation>Gewählte Messung öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read; the Batch view says why.</source>
        <translation>
            <numerusform>%n Datei war nicht lesbar; die Ansicht „Stapel“ nennt den Grund.</numerusform>
            <numerusform>%n Dateien waren nicht lesbar; die Ansicht „Stapel“ nennt den Grund.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Click a plot or a row of the table to choose another.</source>
        <translation>Klicken Sie in ein Diagramm oder auf eine Tabellenzeile, um eine andere zu wählen.</translation>
    </message>
    <message>
        <source>Export the Trend</source>
        <translation>Trend exportieren</translation>
    </message>
    <message>
        <source>Indicators over time</source>
        <translation>Kennwerte über die Zeit</translation>
    </message>
    <message>
        <source>Fault lines over time</source>
        <translation>Schadenslinien über die Zeit</translation>
    </message>
    <message>
        <source>Recordings of the trend</source>
        <translation>Messungen des Trends</translation>
    </message>
    <message>
        <source>Is this machine getting worse?</source>
        <translation>Verschlechtert sich diese Maschine?</translation>
    </message>
    <message>
        <source>Choose a folder with recordings of one machine over time. The earliest are taken as healthy, and a sustained rise above them raises an alarm.</source>
        <translation>Wählen Sie einen Ordner mit Messungen einer Maschine über die Zeit. Die frühesten gelten als intakt, und ein anhaltender Anstieg darüber löst Alarm aus.</translation>
    </message>
    <message>
        <source>%1: none.</source>
        <translation>%1: keine.</translation>
    </message>
    <message>
        <source>Table %1.</source>
        <translation>Tabelle %1.</translation>
    </message>
    <message>
        <source>Figure %1.</source>
        <translation>Abbildung %1.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>%1 is missing. It stays in the project.</source>
        <translation>%1 fehlt. Die Datei bleibt im Projekt.</translation>
    </message>
    <message>
        <source>There is no plot in view to export.</source>
        <translation>Es ist kein Diagramm zum Exportieren zu sehen.</translation>
    </message>
    <message>
        <source>Drawing the papers&apos; figures</source>
        <translation>Abbildungen der Fachartikel werden gezeichnet</translation>
    </message>
    <message>
        <source>A report needs an open recording with a sample rate.</source>
        <translation>Ein Bericht braucht eine offene Messung mit Abtastrate.</translation>
    </message>
    <message>
        <source>A summary report needs a batch that has run to its end.</source>
        <translation>Ein Sammelbericht braucht einen Stapel, der bis zum Ende gelaufen ist.</translation>
    </message>
    <message>
        <source>The whole figure</source>
        <translation>Die ganze Abbildung</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>Teilbild %1</translation>
    </message>
    <message>
        <source>Export the Fi&amp;gure…</source>
        <translation>Abbildun&amp;g exportieren…</translation>
    </message>
    <message>
        <source>Save or copy the plot in view, for a paper.</source>
        <translation>Das sichtbare Diagramm für eine Veröffentlichung speichern oder kopieren.</translation>
    </message>
    <message>
        <source>Export the Papers&apos; Fig&amp;ures…</source>
        <translation>Abbildungen der &amp;Fachartikel exportieren…</translation>
    </message>
    <message>
        <source>Save the evaluation&apos;s accuracy bars, curves, IMFs and AR-SVM tables.</source>
        <translation>Trefferquoten, Kurven, IMFs und AR-SVM-Tabellen der Bewertung speichern.</translation>
    </message>
    <message>
        <source>Repor&amp;t…</source>
        <translation>Berich&amp;t…</translation>
    </message>
    <message>
        <source>Write a report on the recording, or in Batch and Trend a summary of all.</source>
        <translation>Einen Bericht über die Messung schreiben, in „Stapel“ und „Trend“ einen Sammelbericht über alle.</translation>
    </message>
    <message>
        <source>Save Data</source>
        <translation>Daten speichern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>&amp;Linear</translation>
    </message>
    <message>
        <source>L&amp;ogarithmic</source>
        <translation>L&amp;ogarithmisch</translation>
    </message>
    <message>
        <source>Deci&amp;bels</source>
        <translation>De&amp;zibel</translation>
    </message>
    <message>
        <source>C&amp;ursor</source>
        <translation>C&amp;ursor</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keiner</translation>
    </message>
    <message>
        <source>&amp;Harmonics</source>
        <translation>&amp;Harmonische</translation>
    </message>
    <message>
        <source>&amp;Sidebands</source>
        <translation>&amp;Seitenbänder</translation>
    </message>
    <message>
        <source>&amp;Difference</source>
        <translation>&amp;Differenz</translation>
    </message>
    <message>
        <source>Click or Ctrl+← → moves it; with Shift, its second line</source>
        <translation>Klick oder Strg+← → bewegt ihn; mit Umschalt seine zweite Linie</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>&amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Data</source>
        <translation>&amp;Daten kopieren</translation>
    </message>
    <message>
        <source>&amp;Export the Figure…</source>
        <translation>Abbildung e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Save Data…</source>
        <translation>Daten &amp;speichern…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes to %1 when you next start Modescope.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Modescope zu %1.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>A Folder with a Folder for Each Class</source>
        <translation>Ein Ordner mit einem Ordner je Klasse</translation>
    </message>
    <message>
        <source>Listing the recordings</source>
        <translation>Messungen werden aufgelistet</translation>
    </message>
    <message>
        <source>Reading the recordings</source>
        <translation>Messungen werden gelesen</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Added %n recording(s).</source>
        <translation>
            <numerusform>%n Messung hinzugefügt.</numerusform>
            <numerusform>%n Messungen hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A Library to Take In</source>
        <translation>Zu übernehmende Bibliothek</translation>
    </message>
    <message>
        <source>Libraries (*.mslib);;All files (*)</source>
        <translation>Bibliotheken (*.mslib);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a Library</source>
        <translation>Bibliothek öffnen</translation>
    </message>
    <message>
        <source>Where to Keep the Library</source>
        <translation>Speicherort der Bibliothek</translation>
    </message>
    <message>
        <source>Libraries (*.mslib)</source>
        <translation>Bibliotheken (*.mslib)</translation>
    </message>
    <message>
        <source>Comparing the libraries</source>
        <translation>Bibliotheken werden verglichen</translation>
    </message>
    <message>
        <source>Merge Libraries</source>
        <translation>Bibliotheken zusammenführen</translation>
    </message>
    <message numerus="yes">
        <source>%1 brings %n new reference(s); %2 are here already.</source>
        <translation>
            <numerusform>%1 bringt %n neue Referenz; bereits vorhanden: %2.</numerusform>
            <numerusform>%1 bringt %n neue Referenzen; bereits vorhanden: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing clashes.</source>
        <translation>Es gibt keine Konflikte.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>%1 übernehmen</translation>
    </message>
    <message numerus="yes">
        <source>Added %n reference(s).</source>
        <translation>
            <numerusform>%n Referenz hinzugefügt.</numerusform>
            <numerusform>%n Referenzen hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Segment Length</source>
        <translation>Segmentlänge</translation>
    </message>
    <message>
        <source>Samples in a segment. All spans are cut again, and no samples are lost.</source>
        <translation>Werte je Segment. Alle Abschnitte werden neu geteilt, und keine Werte gehen verloren.</translation>
    </message>
    <message>
        <source>Change the Segment Length</source>
        <translation>Segmentlänge ändern</translation>
    </message>
    <message>
        <source>Looking for the most typical segment</source>
        <translation>Das typischste Segment wird gesucht</translation>
    </message>
    <message>
        <source>This &amp;Was in Fact…</source>
        <translation>Tatsächlich &amp;war es…</translation>
    </message>
    <message>
        <source>Keep the diagnosed recording in the library under its true condition.</source>
        <translation>Die diagnostizierte Messung unter ihrem wahren Zustand in die Bibliothek aufnehmen.</translation>
    </message>
    <message>
        <source>Select the Most &amp;Typical Segment</source>
        <translation>&amp;Typischstes Segment auswählen</translation>
    </message>
    <message>
        <source>Select the segment that best stands for the recording.</source>
        <translation>Das Segment auswählen, das die Messung am besten vertritt.</translation>
    </message>
    <message>
        <source>Add a Folder for &amp;Each Class…</source>
        <translation>Ordner je &amp;Klasse hinzufügen…</translation>
    </message>
    <message>
        <source>Add the recordings of each subfolder under its name.</source>
        <translation>Die Messungen jedes Unterordners unter dessen Namen hinzufügen.</translation>
    </message>
    <message>
        <source>&amp;Merge Another Library…</source>
        <translation>Andere Bibliothek überneh&amp;men…</translation>
    </message>
    <message>
        <source>See what clashes, and then take it in.</source>
        <translation>Konflikte ansehen und sie dann übernehmen.</translation>
    </message>
    <message>
        <source>Change the &amp;Segment Length…</source>
        <translation>&amp;Segmentlänge ändern…</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>B&amp;ibliothek</translation>
    </message>
    <message>
        <source>&amp;Close Library</source>
        <translation>Bibliothek s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Forget These</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Close Recording</source>
        <translation>Messung s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Recordings Panel</source>
        <translation>Leiste der &amp;Messungen</translation>
    </message>
    <message>
        <source>S&amp;ettings Panel</source>
        <translation>Leiste der &amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Next Recording</source>
        <translation>&amp;Nächste Messung</translation>
    </message>
    <message>
        <source>&amp;Previous Recording</source>
        <translation>&amp;Vorige Messung</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Overview strip.&lt;/b&gt; Drag the selection or its edges, draw a new one, or click to move it. The arrow keys step it along, with Shift by a tenth.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Plots.&lt;/b&gt; The wheel, + and − zoom. A drag and the left and right arrows pan. A double click or 0 fits. The up and down arrows choose a panel. The context menu has the scales, and copies or saves picture and data.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Spectra.&lt;/b&gt; Shift+drag, or B for what is in view, takes a band for the envelope spectrum. The context menu has harmonic, sideband and difference cursors: a click or Ctrl+← and → moves one, with Shift its second line.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Escape&lt;/b&gt; cancels long work.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Übersichtsstreifen.&lt;/b&gt; Ziehen Sie die Auswahl oder ihre Ränder, ziehen Sie eine neue auf, oder klicken Sie, um sie zu versetzen. Die Pfeiltasten schieben sie weiter, mit Umschalt um ein Zehntel.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Diagramme.&lt;/b&gt; Mausrad, + und − zoomen. Ziehen und die Pfeile links und rechts verschieben. Ein Doppelklick oder 0 passt ein. Die Pfeile auf und ab wählen ein Teilbild. Das Kontextmenü bietet die Skalen und kopiert oder speichert Bild und Daten.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Spektren.&lt;/b&gt; Umschalt+Ziehen, oder B für den sichtbaren Bereich, wählt ein Band für das Hüllkurvenspektrum. Das Kontextmenü bietet Harmonischen-, Seitenband- und Differenzcursor: Ein Klick oder Strg+← und → bewegt einen, mit Umschalt seine zweite Linie.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Esc&lt;/b&gt; bricht lange Arbeiten ab.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;About Modescope</source>
        <translation>Ü&amp;ber Modescope</translation>
    </message>
    <message>
        <source>About Modescope</source>
        <translation>Über Modescope</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Modescope %1&lt;/h3&gt;&lt;p&gt;Tells what is wrong with a rotating machine from a vibration recording.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later, with no warranty. It is based in part on the work of the Qwt project, and uses Qt, FFTW, Eigen, LIBSVM, soxr, Highway, oneTBB, matio, HDF5, libsndfile, libzip, zlib and fast_float.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Modescope %1&lt;/h3&gt;&lt;p&gt;Erkennt an einer Schwingungsmessung, was einer rotierenden Maschine fehlt.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3 oder später, ohne Gewährleistung. Sie beruht zum Teil auf der Arbeit des Qwt-Projekts und verwendet Qt, FFTW, Eigen, LIBSVM, soxr, Highway, oneTBB, matio, HDF5, libsndfile, libzip, zlib und fast_float.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;p&gt;The German and Chinese translations are model-made. No native speaker has checked them.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Die deutsche und die chinesische Übersetzung stammen von einem Sprachmodell. Kein Muttersprachler hat sie geprüft.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Open Recording…</source>
        <translation>&amp;Messung öffnen…</translation>
    </message>
    <message>
        <source>Try the &amp;Example</source>
        <translation>Beispie&amp;l ausprobieren</translation>
    </message>
    <message>
        <source>Open a simulated machine with its library.</source>
        <translation>Eine simulierte Maschine mit ihrer Bibliothek öffnen.</translation>
    </message>
    <message>
        <source>Open the Results of a Batch</source>
        <translation>Ergebnisse eines Stapels öffnen</translation>
    </message>
    <message>
        <source>Results (*.jsonl)</source>
        <translation>Ergebnisse (*.jsonl)</translation>
    </message>
    <message>
        <source>A List of Files and Labels</source>
        <translation>Eine Liste von Dateien und Bezeichnungen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Import Settings…</source>
        <translation>&amp;Importeinstellungen…</translation>
    </message>
    <message>
        <source>See and correct how the file is read.</source>
        <translation>Ansehen und korrigieren, wie die Datei gelesen wird.</translation>
    </message>
    <message>
        <source>Export the &amp;Selection…</source>
        <translation>&amp;Auswahl exportieren…</translation>
    </message>
    <message>
        <source>Export the Selection</source>
        <translation>Auswahl exportieren</translation>
    </message>
    <message>
        <source>Export the C&amp;hannel…</source>
        <translation>&amp;Kanal exportieren…</translation>
    </message>
    <message>
        <source>Export the Channel</source>
        <translation>Kanal exportieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select the whole recording.</source>
        <translation>Die ganze Messung auswählen.</translation>
    </message>
    <message>
        <source>&amp;New Library…</source>
        <translation>&amp;Neue Bibliothek…</translation>
    </message>
    <message>
        <source>&amp;Open Library…</source>
        <translation>&amp;Bibliothek öffnen…</translation>
    </message>
    <message>
        <source>&amp;Add the Selection As…</source>
        <translation>&amp;Auswahl hinzufügen als…</translation>
    </message>
    <message>
        <source>Keep the selection in the library as an example of a condition.</source>
        <translation>Die Auswahl als Beispiel für einen Zustand in die Bibliothek aufnehmen.</translation>
    </message>
    <message>
        <source>Choose the &amp;Bearing…</source>
        <translation>&amp;Lager wählen…</translation>
    </message>
    <message>
        <source>Choose it from the catalogue, or add your own.</source>
        <translation>Aus dem Katalog wählen oder ein eigenes hinzufügen.</translation>
    </message>
    <message>
        <source>Evaluate a &amp;Folder…</source>
        <translation>&amp;Ordner bewerten…</translation>
    </message>
    <message>
        <source>Open Recordings</source>
        <translation>Messungen öffnen</translation>
    </message>
    <message>
        <source>Recordings (%1);;All files (*)</source>
        <translation>Messungen (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a Folder of Recordings</source>
        <translation>Ordner mit Messungen öffnen</translation>
    </message>
    <message>
        <source>Measure the methods&apos; accuracy on a folder that has a folder for each class.</source>
        <translation>Die Trefferquote der Methoden an einem Ordner mit einem Ordner je Klasse messen.</translation>
    </message>
    <message>
        <source>Evaluate a &amp;List…</source>
        <translation>&amp;Liste bewerten…</translation>
    </message>
    <message>
        <source>Measure the methods&apos; accuracy on a table with the columns file and label.</source>
        <translation>Die Trefferquote der Methoden an einer Tabelle mit den Spalten file und label messen.</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>List its recordings worst first, and follow their trend.</source>
        <translation>Seine Messungen auflisten, die schlechtesten zuerst, und ihren Trend verfolgen.</translation>
    </message>
    <message>
        <source>Open &amp;Batch Results…</source>
        <translation>Stapel&amp;ergebnisse öffnen…</translation>
    </message>
    <message>
        <source>Open the .jsonl files that a batch or its workers wrote.</source>
        <translation>Die .jsonl-Dateien öffnen, die ein Stapel oder seine Teilläufe geschrieben haben.</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Projects (*.msproj)</source>
        <translation>Projekte (*.msproj)</translation>
    </message>
    <message>
        <source>Changes to %1 from %2 were not saved.</source>
        <translation>Änderungen an %1 vom %2 wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Work on %1 from %2 was not saved.</source>
        <translation>Die Arbeit an %1 vom %2 wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translation>Wo ist %1?</translation>
    </message>
    <message>
        <source>Remove from the project</source>
        <translation>Aus dem Projekt entfernen</translation>
    </message>
    <message>
        <source>%1 has changed since the project was saved. Saving accepts it as it is now.</source>
        <translation>%1 hat sich seit dem Speichern des Projekts geändert. Speichern übernimmt den jetzigen Stand.</translation>
    </message>
    <message>
        <source>Open it again</source>
        <translation>Erneut öffnen</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Projects (*.msproj);;All files (*)</source>
        <translation>Projekte (*.msproj);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open &amp;Project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>C&amp;lose Project</source>
        <translation>Pro&amp;jekt schließen</translation>
    </message>
    <message>
        <source>Judge many recordings and list them, worst first. An interrupted run resumes.</source>
        <translation>Viele Messungen beurteilen und auflisten, die schlechtesten zuerst. Ein unterbrochener Lauf wird fortgesetzt.</translation>
    </message>
    <message>
        <source>Write a row for each file, in input order, in place of the table.</source>
        <translation>Statt der Tabelle eine Zeile je Datei schreiben, in der Reihenfolge der Eingabe.</translation>
    </message>
    <message>
        <source>Recordings, folders of them, or what batch --json wrote.</source>
        <translation>Messungen, Ordner mit Messungen oder die Ausgabe von batch --json.</translation>
    </message>
    <message>
        <source>WHERE IT WAS MEASURED</source>
        <translation>WO GEMESSEN WURDE</translation>
    </message>
    <message>
        <source>A library of references, for a verdict on each recording.</source>
        <translation>Eine Bibliothek mit Referenzen, für ein Urteil über jede Messung.</translation>
    </message>
    <message>
        <source>SETTINGS OF THE LIBRARY&apos;S VERDICT</source>
        <translation>EINSTELLUNGEN FÜR DAS URTEIL DER BIBLIOTHEK</translation>
    </message>
    <message>
        <source>Only a library compares several channels. Give --channel once.</source>
        <translation>Nur eine Bibliothek vergleicht mehrere Kanäle. Geben Sie --channel nur einmal an.</translation>
    </message>
    <message>
        <source>%1: written to %2.</source>
        <translation>%1: nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>Write a channel, or a span of it, as CSV, WAV, MAT or npy.</source>
        <translation>Einen Kanal oder einen Abschnitt davon als CSV, WAV, MAT oder npy schreiben.</translation>
    </message>
    <message>
        <source>The file to write. Its ending chooses the format.</source>
        <translation>Die zu schreibende Datei. Ihre Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>--rebuilt needs the modes to sum. Name them with --keep, such as --keep 1,2.</source>
        <translation>--rebuilt braucht die zu summierenden Moden. Nennen Sie sie mit --keep, etwa --keep 1,2.</translation>
    </message>
    <message>
        <source>Split a recording into its modes (IMFs) by EEMD, EMD, CEEMDAN or VMD.</source>
        <translation>Eine Messung mit EEMD, EMD, CEEMDAN oder VMD in ihre Moden (IMFs) zerlegen.</translation>
    </message>
    <message>
        <source>Write the time, the modes and the residue.</source>
        <translation>Die Zeit, die Moden und das Residuum schreiben.</translation>
    </message>
    <message>
        <source>REBUILDING</source>
        <translation>REKONSTRUKTION</translation>
    </message>
    <message>
        <source>The modes to sum, such as 1,2 or 3-6,residue.</source>
        <translation>Die zu summierenden Moden, etwa 1,2 oder 3-6,residue.</translation>
    </message>
    <message>
        <source>Write their sum as CSV, WAV, MAT or npy.</source>
        <translation>Die Summe als CSV, WAV, MAT oder npy schreiben.</translation>
    </message>
    <message>
        <source>HILBERT SPECTRUM</source>
        <translation>HILBERT-SPEKTRUM</translation>
    </message>
    <message>
        <source>Write the RMS amplitude by time (rows) and instantaneous frequency (columns).</source>
        <translation>Den Effektivwert nach Zeit (Zeilen) und Momentanfrequenz (Spalten) schreiben.</translation>
    </message>
    <message>
        <source>Write the RMS amplitude by instantaneous frequency.</source>
        <translation>Den Effektivwert nach Momentanfrequenz schreiben.</translation>
    </message>
    <message>
        <source>Name the condition in a library that each recording shows, or say that it matches none.</source>
        <translation>Den Zustand aus einer Bibliothek nennen, den jede Messung zeigt, oder sagen, dass keiner passt.</translation>
    </message>
    <message>
        <source>The library of references.</source>
        <translation>Die Bibliothek mit den Referenzen.</translation>
    </message>
    <message>
        <source>Write a row for each file.</source>
        <translation>Eine Zeile je Datei schreiben.</translation>
    </message>
    <message>
        <source>Ask all three methods, and say whether they agree.</source>
        <translation>Alle drei Methoden befragen und sagen, ob sie übereinstimmen.</translation>
    </message>
    <message>
        <source>Print the AR features of each reference and segment, and its distance to each hyperplane.</source>
        <translation>Die AR-Merkmale jeder Referenz und jedes Segments ausgeben, mit dem Abstand zu jeder Hyperebene.</translation>
    </message>
    <message>
        <source>Draw the evidence: FILE-curves, FILE-spectra, FILE-densities and FILE-fpe.</source>
        <translation>Die Belege zeichnen: FILE-curves, FILE-spectra, FILE-densities und FILE-fpe.</translation>
    </message>
    <message>
        <source>%1: segments, and verdicts on whole recordings</source>
        <translation>%1: Segmente sowie Urteile über ganze Messungen</translation>
    </message>
    <message>
        <source>Measure how well the methods tell known conditions apart. FILE is a folder with a folder for each class, or a table with the columns file and label, and perhaps role (reference or test) and rpm.</source>
        <translation>Messen, wie gut die Methoden bekannte Zustände unterscheiden. FILE ist ein Ordner mit einem Ordner je Klasse oder eine Tabelle mit den Spalten file und label, wahlweise auch role (reference oder test) und rpm.</translation>
    </message>
    <message>
        <source>Write a row for each tested segment.</source>
        <translation>Eine Zeile je getestetem Segment schreiben.</translation>
    </message>
    <message>
        <source>Draw the figures of both papers: FILE-accuracy, FILE-curves for each method, FILE-imfs for each class, and AR-SVM&apos;s FILE-table-1 and FILE-table-2.</source>
        <translation>Die Abbildungen beider Fachartikel zeichnen: FILE-accuracy, FILE-curves je Methode, FILE-imfs je Klasse sowie FILE-table-1 und FILE-table-2 von AR-SVM.</translation>
    </message>
    <message>
        <source>EVALUATION</source>
        <translation>BEWERTUNG</translation>
    </message>
    <message>
        <source>Diagnose the built-in simulated machine, or save it to try the other commands on.</source>
        <translation>Die eingebaute simulierte Maschine diagnostizieren oder sie speichern, um die anderen Befehle daran auszuprobieren.</translation>
    </message>
    <message>
        <source>Write its recordings and its library into this new folder.</source>
        <translation>Die Messungen und die Bibliothek in diesen neuen Ordner schreiben.</translation>
    </message>
    <message>
        <source>Name the bearing with --bearing, --geometry or --multiples.</source>
        <translation>Nennen Sie das Lager mit --bearing, --geometry oder --multiples.</translation>
    </message>
    <message>
        <source>Look for a bearing fault from the speed and the bearing, with no library.</source>
        <translation>Anhand von Drehzahl und Lager nach einem Lagerschaden suchen, ohne Bibliothek.</translation>
    </message>
    <message>
        <source>Draw the envelope spectrum with the lines that were found.</source>
        <translation>Das Hüllkurvenspektrum mit den gefundenen Linien zeichnen.</translation>
    </message>
    <message>
        <source>The shaft of an average. By default 1, the tachometer&apos;s.</source>
        <translation>Die Welle einer Mittelung. Standard ist 1, die des Tachos.</translation>
    </message>
    <message>
        <source>--range needs two numbers, the lower first, such as 0:500.</source>
        <translation>--range braucht zwei Zahlen, die kleinere zuerst, etwa 0:500.</translation>
    </message>
    <message>
        <source>--panel must be from 1 to %1 for this figure.</source>
        <translation>--panel muss für diese Abbildung zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>--range must lie between %1 and %2.</source>
        <translation>--range muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>Draw a figure of a recording for a paper, or write its data. With --kind, --help lists that kind&apos;s settings.</source>
        <translation>Eine Abbildung einer Messung für eine Veröffentlichung zeichnen oder ihre Daten schreiben. Mit --kind listet --help die Einstellungen dieser Art auf.</translation>
    </message>
    <message>
        <source>Where to draw it. A CSV file gets its data.</source>
        <translation>Wohin gezeichnet wird. Eine CSV-Datei erhält die Daten.</translation>
    </message>
    <message>
        <source>Only this panel, counted row by row.</source>
        <translation>Nur dieses Teilbild, zeilenweise gezählt.</translation>
    </message>
    <message>
        <source>What the first panel, and those like it, show of their x axis.</source>
        <translation>Was das erste Teilbild und gleichartige von ihrer x-Achse zeigen.</translation>
    </message>
    <message>
        <source>ON PAPER</source>
        <translation>AUF PAPIER</translation>
    </message>
    <message>
        <source>A figure is of one recording. Name only one.</source>
        <translation>Eine Abbildung zeigt eine Messung. Nennen Sie nur eine.</translation>
    </message>
    <message>
        <source>Following a shaft&apos;s angle takes its pulses. Give --tacho CHANNEL and --pulses N.</source>
        <translation>Um dem Drehwinkel einer Welle zu folgen, sind ihre Impulse nötig. Geben Sie --tacho CHANNEL und --pulses N an.</translation>
    </message>
    <message>
        <source>There is no shaft %1. Give its stages with --gears.</source>
        <translation>Es gibt keine Welle %1. Geben Sie ihre Stufen mit --gears an.</translation>
    </message>
    <message>
        <source>Track orders by a tachometer, average each shaft&apos;s turns, and measure its gears.</source>
        <translation>Ordnungen mit einem Tacho verfolgen, die Umdrehungen jeder Welle mitteln und ihre Zahnräder vermessen.</translation>
    </message>
    <message>
        <source>Write a row for each gear of each file.</source>
        <translation>Eine Zeile je Zahnrad jeder Datei schreiben.</translation>
    </message>
    <message>
        <source>Write the order spectrum.</source>
        <translation>Das Ordnungsspektrum schreiben.</translation>
    </message>
    <message>
        <source>Write a shaft&apos;s synchronous average and its residual.</source>
        <translation>Die synchrone Mittelung einer Welle und ihr Restsignal schreiben.</translation>
    </message>
    <message>
        <source>The shaft for --average. By default 1, the tachometer&apos;s.</source>
        <translation>Die Welle für --average. Standard ist 1, die des Tachos.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>List a recording&apos;s channels, with their rates, units and levels.</source>
        <translation>Die Kanäle einer Messung mit Raten, Einheiten und Pegeln auflisten.</translation>
    </message>
    <message>
        <source>Give either a group with --zones, or your own limits.</source>
        <translation>Geben Sie entweder eine Gruppe mit --zones an oder eigene Grenzen.</translation>
    </message>
    <message>
        <source>Your own limits need --zone-b, --zone-c and --zone-d, each above the one before.</source>
        <translation>Eigene Grenzen brauchen --zone-b, --zone-c und --zone-d, jede über der vorigen.</translation>
    </message>
    <message>
        <source>Measure the overall levels, and the velocity with its ISO 20816-3 zone.</source>
        <translation>Die Gesamtpegel messen sowie die Schwinggeschwindigkeit mit ihrer Zone nach ISO 20816-3.</translation>
    </message>
    <message>
        <source>Created %1.</source>
        <translation>%1 angelegt.</translation>
    </message>
    <message numerus="yes">
        <source>%1: added %n reference(s) as &quot;%2&quot;.</source>
        <translation>
            <numerusform>%1: %n Referenz als „%2“ hinzugefügt.</numerusform>
            <numerusform>%1: %n Referenzen als „%2“ hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>That class counts as healthy.</source>
        <translation>Diese Klasse gilt als intakt.</translation>
    </message>
    <message>
        <source>Nothing was added to %1.</source>
        <translation>Zu %1 wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (aus)</translation>
    </message>
    <message>
        <source>Samples in a segment, which the first addition sets. By default 5000, or three turns of the slowest shaft if that is longer.</source>
        <translation>Werte je Segment, festgelegt beim ersten Hinzufügen. Standard sind 5000 oder, wenn das länger ist, drei Umdrehungen der langsamsten Welle.</translation>
    </message>
    <message>
        <source>The teeth of each gear stage, which give the slowest shaft.</source>
        <translation>Die Zähnezahlen jeder Getriebestufe, aus denen sich die langsamste Welle ergibt.</translation>
    </message>
    <message>
        <source>Keep only the most typical segment of each recording.</source>
        <translation>Nur das typischste Segment jeder Messung behalten.</translation>
    </message>
    <message>
        <source>Anything worth keeping with these references.</source>
        <translation>Alles, was zu diesen Referenzen festgehalten werden soll.</translation>
    </message>
    <message>
        <source>The library, a .mslib file.</source>
        <translation>Die Bibliothek, eine .mslib-Datei.</translation>
    </message>
    <message>
        <source>Keep labelled examples in a library: add, edit, check and share them.</source>
        <translation>Benannte Beispiele in einer Bibliothek führen: hinzufügen, bearbeiten, prüfen und weitergeben.</translation>
    </message>
    <message>
        <source>Create an empty library.</source>
        <translation>Eine leere Bibliothek anlegen.</translation>
    </message>
    <message>
        <source>Add each whole segment of a span as a reference, creating the library if needed.</source>
        <translation>Jedes volle Segment eines Abschnitts als Referenz hinzufügen und die Bibliothek bei Bedarf anlegen.</translation>
    </message>
    <message>
        <source>The condition that the recordings show.</source>
        <translation>Der Zustand, den die Messungen zeigen.</translation>
    </message>
    <message>
        <source>This class is the machine in good condition. The label &quot;healthy&quot; says so anyway.</source>
        <translation>Diese Klasse ist die Maschine in gutem Zustand. Die Bezeichnung „intakt“ sagt das ohnehin.</translation>
    </message>
    <message>
        <source>Add a folder that has a folder for each class, or a table with the columns file and label.</source>
        <translation>Einen Ordner mit einem Ordner je Klasse hinzufügen oder eine Tabelle mit den Spalten file und label.</translation>
    </message>
    <message>
        <source>List the references.</source>
        <translation>Die Referenzen auflisten.</translation>
    </message>
    <message>
        <source>Only those whose label, file, conditions or notes have all these words.</source>
        <translation>Nur die, deren Bezeichnung, Datei, Betriebsdaten oder Notizen alle diese Wörter enthalten.</translation>
    </message>
    <message>
        <source>Distances between the classes, in units of one segment&apos;s scatter:</source>
        <translation>Abstände zwischen den Klassen, in Einheiten der Streuung eines Segments:</translation>
    </message>
    <message numerus="yes">
        <source>Added %n reference(s); %1 were there already.</source>
        <translation>
            <numerusform>%n Referenz hinzugefügt; bereits vorhanden: %1.</numerusform>
            <numerusform>%n Referenzen hinzugefügt; bereits vorhanden: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was merged. Give --accept to settle these as they say.</source>
        <translation>Nichts wurde zusammengeführt. Geben Sie --accept an, um diese Konflikte wie beschrieben zu lösen.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n reference(s) to %1.</source>
        <translation>
            <numerusform>%n Referenz nach %1 geschrieben.</numerusform>
            <numerusform>%n Referenzen nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name references that look mislabelled, outlying, clipped or redundant, and classes that cannot be told apart.</source>
        <translation>Referenzen nennen, die falsch bezeichnet, abweichend, übersteuert oder redundant wirken, und Klassen, die nicht zu unterscheiden sind.</translation>
    </message>
    <message>
        <source>Draw a map of the references, with a recording placed on it if one is named.</source>
        <translation>Eine Karte der Referenzen zeichnen, samt einer Messung, falls eine genannt ist.</translation>
    </message>
    <message>
        <source>Where to draw it.</source>
        <translation>Wohin gezeichnet wird.</translation>
    </message>
    <message>
        <source>Take in another library. If anything clashes, that is shown and nothing is changed.</source>
        <translation>Eine andere Bibliothek übernehmen. Gibt es Konflikte, werden sie gezeigt, und nichts wird geändert.</translation>
    </message>
    <message>
        <source>The library to take in. It is only read.</source>
        <translation>Die zu übernehmende Bibliothek. Sie wird nur gelesen.</translation>
    </message>
    <message>
        <source>Merge despite the clashes, settling them as shown.</source>
        <translation>Trotz der Konflikte zusammenführen und sie wie gezeigt lösen.</translation>
    </message>
    <message>
        <source>Write some classes as a new library.</source>
        <translation>Einige Klassen als neue Bibliothek schreiben.</translation>
    </message>
    <message>
        <source>A class. May be repeated; by default all.</source>
        <translation>Eine Klasse. Mehrfach möglich; Standard sind alle.</translation>
    </message>
    <message>
        <source>The new library.</source>
        <translation>Die neue Bibliothek.</translation>
    </message>
    <message>
        <source>Say which references, with either --label or --id.</source>
        <translation>Nennen Sie die Referenzen, entweder mit --label oder mit --id.</translation>
    </message>
    <message>
        <source>--id needs a number from the library&apos;s list, not &quot;%1&quot;.</source>
        <translation>--id braucht eine Nummer aus der Liste der Bibliothek, nicht „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n reference(s) in %1.</source>
        <translation>
            <numerusform>%n Referenz in %1 geändert.</numerusform>
            <numerusform>%n Referenzen in %1 geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n reference(s) from %1.</source>
        <translation>
            <numerusform>%n Referenz aus %1 entfernt.</numerusform>
            <numerusform>%n Referenzen aus %1 entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say what to change, such as --load or --notes.</source>
        <translation>Sagen Sie, was geändert werden soll, etwa mit --load oder --notes.</translation>
    </message>
    <message>
        <source>Give the new length with --segment.</source>
        <translation>Geben Sie die neue Länge mit --segment an.</translation>
    </message>
    <message>
        <source>All references of this class. May be repeated.</source>
        <translation>Alle Referenzen dieser Klasse. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>This reference. May be repeated.</source>
        <translation>Diese Referenz. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Remove classes, or single references.</source>
        <translation>Klassen oder einzelne Referenzen entfernen.</translation>
    </message>
    <message>
        <source>Rename a class, merge classes, or move references to another.</source>
        <translation>Eine Klasse umbenennen, Klassen zusammenführen oder Referenzen in eine andere verschieben.</translation>
    </message>
    <message>
        <source>The label that they get.</source>
        <translation>Die Bezeichnung, die sie erhalten.</translation>
    </message>
    <message>
        <source>Switch references off. They are kept, but do not compete.</source>
        <translation>Referenzen ausschalten. Sie bleiben erhalten, nehmen aber nicht teil.</translation>
    </message>
    <message>
        <source>Switch references on again.</source>
        <translation>Referenzen wieder einschalten.</translation>
    </message>
    <message>
        <source>Mark a class as the machine in good condition.</source>
        <translation>Eine Klasse als die Maschine in gutem Zustand markieren.</translation>
    </message>
    <message>
        <source>The class.</source>
        <translation>Die Klasse.</translation>
    </message>
    <message>
        <source>It is not, whatever its label says.</source>
        <translation>Sie ist es nicht, was auch immer ihre Bezeichnung sagt.</translation>
    </message>
    <message>
        <source>Correct what is known of references. Empty text clears a value.</source>
        <translation>Angaben zu Referenzen korrigieren. Leerer Text löscht einen Wert.</translation>
    </message>
    <message>
        <source>Cut all spans into segments of another length. No samples are lost.</source>
        <translation>Alle Abschnitte in Segmente anderer Länge teilen. Keine Werte gehen verloren.</translation>
    </message>
    <message>
        <source>Samples in a segment.</source>
        <translation>Werte je Segment.</translation>
    </message>
    <message>
        <source>THE MACHINE</source>
        <translation>DIE MASCHINE</translation>
    </message>
    <message>
        <source>A bearing of the catalogue, such as 6205 or &quot;SKF 6205&quot;. Repeat it for several. With @2 after it, a bearing sits on shaft 2.</source>
        <translation>Ein Lager aus dem Katalog, etwa 6205 oder &quot;SKF 6205&quot;. Für mehrere wiederholen. Mit @2 dahinter sitzt ein Lager auf Welle 2.</translation>
    </message>
    <message>
        <source>A bearing by its geometry: both diameters in one unit, the contact angle in degrees.</source>
        <translation>Ein Lager nach seiner Geometrie: beide Durchmesser in einer Einheit, der Druckwinkel in Grad.</translation>
    </message>
    <message>
        <source>A bearing by its fault frequencies, as multiples of its shaft&apos;s speed.</source>
        <translation>Ein Lager nach seinen Schadensfrequenzen, als Vielfache der Drehfrequenz seiner Welle.</translation>
    </message>
    <message>
        <source>A table of more bearings for --bearing.</source>
        <translation>Eine Tabelle weiterer Lager für --bearing.</translation>
    </message>
    <message>
        <source>The teeth of each gear stage, such as 32:96,48:80. Shaft 1 is the one whose speed is given, and each stage leads to the next shaft.</source>
        <translation>Die Zähnezahlen jeder Getriebestufe, etwa 32:96,48:80. Welle 1 ist die mit der angegebenen Drehzahl, und jede Stufe führt zur nächsten Welle.</translation>
    </message>
    <message>
        <source>The language of messages, figures and reports. By default the system&apos;s, and with --json English.</source>
        <translation>Die Sprache von Meldungen, Abbildungen und Berichten. Standard ist die des Systems, mit --json Englisch.</translation>
    </message>
    <message>
        <source>A subcommand is required</source>
        <translation>Ein Unterbefehl ist nötig</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>%1 muss angegeben werden</translation>
    </message>
    <message>
        <source>This was not expected: %1</source>
        <translation>Das wurde nicht erwartet: %1</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 braucht einen Wert</translation>
    </message>
    <message>
        <source>%1 can be given only once</source>
        <translation>%1 kann nur einmal angegeben werden</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>Mehr dazu zeigt --help.</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>SUBCOMMANDS</source>
        <translation>BEFEHLE</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>POSITIONALS</source>
        <translation>ARGUMENTE</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>%1 needs a number such as 12000 or 0.2, not &quot;%2&quot;.</source>
        <translation>%1 braucht eine Zahl wie 12000 oder 0.2, nicht „%2“.</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>How many threads to use; all cores by default. It never changes a result.</source>
        <translation>Wie viele Threads verwendet werden; Standard sind alle Kerne. Das ändert nie ein Ergebnis.</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>Standard: %1.</translation>
    </message>
    <message>
        <source>SETTINGS</source>
        <translation>EINSTELLUNGEN</translation>
    </message>
    <message>
        <source>Modescope tells what is wrong with a rotating machine from a vibration recording.</source>
        <translation>Modescope erkennt an einer Schwingungsmessung, was einer rotierenden Maschine fehlt.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Die Version ausgeben.</translation>
    </message>
    <message>
        <source>Each command has its own --help, with examples. Try: modescope-cli example</source>
        <translation>Jeder Befehl hat sein eigenes --help, mit Beispielen. Probieren Sie: modescope-cli example</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Some files of %1 are not as they were saved. See project relocate --help.</source>
        <translation>Einige Dateien von %1 sind nicht mehr wie beim Speichern. Siehe project relocate --help.</translation>
    </message>
    <message>
        <source>%1 is still missing: that folder has no file of its name and content.</source>
        <translation>%1 fehlt weiterhin: Dieser Ordner hat keine Datei mit diesem Namen und Inhalt.</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 ist jetzt %2.</translation>
    </message>
    <message>
        <source>No recording is missing.</source>
        <translation>Keine Messung fehlt.</translation>
    </message>
    <message>
        <source>Make, check and repair the projects that the window opens.</source>
        <translation>Die Projekte, die das Fenster öffnet, anlegen, prüfen und reparieren.</translation>
    </message>
    <message>
        <source>The project, a .msproj file.</source>
        <translation>Das Projekt, eine .msproj-Datei.</translation>
    </message>
    <message>
        <source>Create an empty project.</source>
        <translation>Ein leeres Projekt anlegen.</translation>
    </message>
    <message>
        <source>Add recordings, all or none, creating the project if needed. One that it has is replaced.</source>
        <translation>Messungen hinzufügen, alle oder keine, und das Projekt bei Bedarf anlegen. Eine schon vorhandene wird ersetzt.</translation>
    </message>
    <message>
        <source>The library that opens with the project.</source>
        <translation>Die Bibliothek, die mit dem Projekt geöffnet wird.</translation>
    </message>
    <message>
        <source>List the project&apos;s files, each as ok, changed or missing.</source>
        <translation>Die Dateien des Projekts auflisten, jede als ok, changed oder missing.</translation>
    </message>
    <message>
        <source>The same, but fail unless all are ok.</source>
        <translation>Dasselbe, aber mit Fehler enden, wenn nicht alle ok sind.</translation>
    </message>
    <message>
        <source>Find missing recordings in another place, by their checksums.</source>
        <translation>Fehlende Messungen anhand ihrer Prüfsummen an einem anderen Ort finden.</translation>
    </message>
    <message>
        <source>The folder that has them now. With --recording, its file.</source>
        <translation>Der Ordner, in dem sie jetzt liegen. Mit --recording deren Datei.</translation>
    </message>
    <message>
        <source>Only this one, by its name or its old path.</source>
        <translation>Nur diese, nach ihrem Namen oder ihrem alten Pfad.</translation>
    </message>
    <message>
        <source>With --recording, take the file even if its content is another.</source>
        <translation>Mit --recording die Datei auch dann nehmen, wenn ihr Inhalt ein anderer ist.</translation>
    </message>
    <message>
        <source>comma, semicolon, tab, space or pipe.</source>
        <translation>comma, semicolon, tab, space oder pipe.</translation>
    </message>
    <message>
        <source>The decimal mark: point or comma.</source>
        <translation>Das Dezimalzeichen: point oder comma.</translation>
    </message>
    <message>
        <source>The line that names the columns, from 1; 0 if there is none.</source>
        <translation>Die Zeile, die die Spalten benennt, ab 1; 0, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>The column of time stamps, from 1; 0 to take every column as a signal.</source>
        <translation>Die Spalte der Zeitstempel, ab 1; 0, um jede Spalte als Signal zu nehmen.</translation>
    </message>
    <message>
        <source>The unit of the time stamps: s, ms, us, ns, min, h or d.</source>
        <translation>Die Einheit der Zeitstempel: s, ms, us, ns, min, h oder d.</translation>
    </message>
    <message>
        <source>Such as windows-1252 or GB18030. By default UTF-8, or what a byte order mark says.</source>
        <translation>Etwa windows-1252 oder GB18030. Standard ist UTF-8 oder was eine Byte-Order-Mark sagt.</translation>
    </message>
    <message>
        <source>Print one JSON object a line instead of text.</source>
        <translation>Statt Text ein JSON-Objekt je Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Recordings.</source>
        <translation>Messungen.</translation>
    </message>
    <message>
        <source>READING</source>
        <translation>EINLESEN</translation>
    </message>
    <message>
        <source>A channel&apos;s position in the list that info prints, its name, or a unique part of its name.</source>
        <translation>Die Position eines Kanals in der Liste, die info ausgibt, sein Name oder ein eindeutiger Teil seines Namens.</translation>
    </message>
    <message>
        <source>The sample rate. Needed if the file has none; overrides the file&apos;s own.</source>
        <translation>Die Abtastrate. Nötig, wenn die Datei keine hat; hat Vorrang vor der der Datei.</translation>
    </message>
    <message>
        <source>The unit after scaling, such as g, m/s2 or mm/s.</source>
        <translation>Die Einheit nach dem Skalieren, etwa g, m/s2 oder mm/s.</translation>
    </message>
    <message>
        <source>Multiply the samples by this.</source>
        <translation>Die Werte hiermit multiplizieren.</translation>
    </message>
    <message>
        <source>--scale must not be 0.</source>
        <translation>--scale darf nicht 0 sein.</translation>
    </message>
    <message>
        <source>The sensor&apos;s, such as 100mV/g. It turns channels in volts into that unit.</source>
        <translation>Die des Sensors, etwa 100mV/g. Sie rechnet Kanäle in Volt in diese Einheit um.</translation>
    </message>
    <message>
        <source>Interpolate unevenly spaced samples onto an even clock.</source>
        <translation>Ungleichmäßig abgetastete Werte auf einen gleichmäßigen Takt interpolieren.</translation>
    </message>
    <message>
        <source>The span&apos;s first sample, counted from 0.</source>
        <translation>Der erste Wert des Abschnitts, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>The span&apos;s length; by default it runs to the end.</source>
        <translation>Die Länge des Abschnitts; standardmäßig reicht er bis zum Ende.</translation>
    </message>
    <message>
        <source>TABLES (GUESSED UNLESS GIVEN)</source>
        <translation>TABELLEN (ERRATEN, WENN NICHT ANGEGEBEN)</translation>
    </message>
    <message>
        <source>The shaft&apos;s speed.</source>
        <translation>Die Drehzahl der Welle.</translation>
    </message>
    <message>
        <source>Take the shaft&apos;s speed from this channel&apos;s pulses.</source>
        <translation>Die Drehzahl aus den Impulsen dieses Kanals nehmen.</translation>
    </message>
    <message>
        <source>The tachometer&apos;s pulses in one turn.</source>
        <translation>Die Impulse des Tachos je Umdrehung.</translation>
    </message>
    <message>
        <source>The machine.</source>
        <translation>Die Maschine.</translation>
    </message>
    <message>
        <source>The measuring point.</source>
        <translation>Die Messstelle.</translation>
    </message>
    <message>
        <source>The load.</source>
        <translation>Die Last.</translation>
    </message>
    <message>
        <source>The date, as 2026-04-03 or 2026-04-03T14:30.</source>
        <translation>Das Datum, als 2026-04-03 oder 2026-04-03T14:30.</translation>
    </message>
    <message>
        <source>--date needs a date such as 2026-04-03, not &quot;%1&quot;.</source>
        <translation>--date braucht ein Datum wie 2026-04-03, nicht „%1“.</translation>
    </message>
    <message>
        <source>An output holds one recording. Name only one.</source>
        <translation>Eine Ausgabe enthält eine Messung. Nennen Sie nur eine.</translation>
    </message>
    <message>
        <source>--tacho and --pulses go together: the channel, and its pulses in one turn.</source>
        <translation>--tacho und --pulses gehören zusammen: der Kanal und seine Impulse je Umdrehung.</translation>
    </message>
    <message>
        <source>Give the speed once: by --rpm or by --tacho.</source>
        <translation>Geben Sie die Drehzahl nur einmal an: mit --rpm oder mit --tacho.</translation>
    </message>
    <message>
        <source>This command uses one channel. Give --channel once.</source>
        <translation>Dieser Befehl verwendet einen Kanal. Geben Sie --channel nur einmal an.</translation>
    </message>
    <message>
        <source>%1 is named for two outputs. Give each its own file.</source>
        <translation>%1 ist für zwei Ausgaben genannt. Geben Sie jeder eine eigene Datei.</translation>
    </message>
    <message>
        <source>What was measured. By default --machine and --point.</source>
        <translation>Was gemessen wurde. Standard sind --machine und --point.</translation>
    </message>
    <message>
        <source>The analyst.</source>
        <translation>Der Analyst.</translation>
    </message>
    <message>
        <source>A PNG, JPEG or SVG image for the first page.</source>
        <translation>Ein PNG-, JPEG- oder SVG-Bild für die erste Seite.</translation>
    </message>
    <message>
        <source>The analyst&apos;s comment.</source>
        <translation>Der Kommentar des Analysten.</translation>
    </message>
    <message>
        <source>The recommended action, in place of the one that is suggested.</source>
        <translation>Die empfohlene Maßnahme, anstelle der vorgeschlagenen.</translation>
    </message>
    <message>
        <source>Sections to leave out: %1.</source>
        <translation>Wegzulassende Kapitel: %1.</translation>
    </message>
    <message>
        <source>--show and the settings of gears are for a report on one recording.</source>
        <translation>--show und die Getriebeeinstellungen gelten für einen Bericht über eine einzelne Messung.</translation>
    </message>
    <message>
        <source>Write a report on a recording, or one summary of several.</source>
        <translation>Einen Bericht über eine Messung schreiben oder einen Sammelbericht über mehrere.</translation>
    </message>
    <message>
        <source>Where to write it.</source>
        <translation>Wohin er geschrieben wird.</translation>
    </message>
    <message>
        <source>THE REPORT</source>
        <translation>DER BERICHT</translation>
    </message>
    <message>
        <source>A SUMMARY</source>
        <translation>EIN SAMMELBERICHT</translation>
    </message>
    <message>
        <source>All recordings are of one machine, so follow their trend. Those that name their machine are followed anyway.</source>
        <translation>Alle Messungen stammen von einer Maschine, also ihren Trend verfolgen. Solche, die ihre Maschine nennen, werden ohnehin verfolgt.</translation>
    </message>
    <message>
        <source>--overlay draws into --figure, and not under an IMF&apos;s spectrum.</source>
        <translation>--overlay zeichnet in --figure, und nicht unter das Spektrum einer IMF.</translation>
    </message>
    <message>
        <source>%1 has no shaft speed, so no line is named. Give --rpm.</source>
        <translation>%1 hat keine Drehzahl, daher wird keine Linie benannt. Geben Sie --rpm an.</translation>
    </message>
    <message>
        <source>List the peaks of a spectrum, an envelope spectrum or a cepstrum.</source>
        <translation>Die Spitzen eines Spektrums, eines Hüllkurvenspektrums oder eines Cepstrums auflisten.</translation>
    </message>
    <message>
        <source>Write every line of the spectrum.</source>
        <translation>Jede Linie des Spektrums schreiben.</translation>
    </message>
    <message>
        <source>Draw it, with the machine&apos;s lines.</source>
        <translation>Es zeichnen, mit den Linien der Maschine.</translation>
    </message>
    <message>
        <source>Draw this recording too, read with the same flags. May be repeated.</source>
        <translation>Auch diese Messung zeichnen, mit denselben Optionen gelesen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>ENVELOPES</source>
        <translation>HÜLLKURVEN</translation>
    </message>
    <message>
        <source>The band in Hz, or &quot;all&quot;. By default the kurtogram chooses it.</source>
        <translation>Das Band in Hz oder „all“. Standardmäßig wählt es das Kurtogramm.</translation>
    </message>
    <message>
        <source>MODES</source>
        <translation>MODEN</translation>
    </message>
    <message>
        <source>Take this IMF, or the sum of several such as 1,3-5, instead of the signal.</source>
        <translation>Statt des Signals diese IMF nehmen oder die Summe mehrerer, etwa 1,3-5.</translation>
    </message>
    <message>
        <source>Search only this band, in Hz. By default many are searched.</source>
        <translation>Nur dieses Band durchsuchen, in Hz. Standardmäßig werden viele durchsucht.</translation>
    </message>
    <message>
        <source>--%1 has no effect with these settings. Remove it, or choose another --kind or --quantity.</source>
        <translation>--%1 hat mit diesen Einstellungen keine Wirkung. Entfernen Sie es, oder ändern Sie --kind oder --quantity.</translation>
    </message>
    <message>
        <source>Of several channels, which the library compares together, the one for all else. By default the first.</source>
        <translation>Von mehreren Kanälen, die die Bibliothek gemeinsam vergleicht, der für alles Übrige. Standard ist der erste.</translation>
    </message>
    <message>
        <source>A library of references to compare with.</source>
        <translation>Eine Bibliothek mit Referenzen zum Vergleich.</translation>
    </message>
    <message>
        <source>--show must name one of the channels that --channel does.</source>
        <translation>--show muss einen der Kanäle von --channel nennen.</translation>
    </message>
    <message>
        <source>Follow one machine over time, and raise an alarm on a sustained rise above its baseline.</source>
        <translation>Eine Maschine über die Zeit verfolgen und bei anhaltendem Anstieg über ihre Basis Alarm auslösen.</translation>
    </message>
    <message>
        <source>Write a row for each file, from the earliest.</source>
        <translation>Eine Zeile je Datei schreiben, von der frühesten an.</translation>
    </message>
    <message>
        <source>Draw FILE-indicators, FILE-lines and FILE-waterfall.</source>
        <translation>FILE-indicators, FILE-lines und FILE-waterfall zeichnen.</translation>
    </message>
    <message>
        <source>THE ALARM</source>
        <translation>DER ALARM</translation>
    </message>
    <message>
        <source>The Modescope window. For the command line, see modescope-cli --help.</source>
        <translation>Das Fenster von Modescope. Zur Kommandozeile siehe modescope-cli --help.</translation>
    </message>
    <message>
        <source>Recordings to open and a library, a folder of recordings, or a project.</source>
        <translation>Zu öffnende Messungen und eine Bibliothek, ein Ordner mit Messungen oder ein Projekt.</translation>
    </message>
</context>
<context>
    <name>modescope::AddFolderDialog</name>
    <message>
        <source>Only the most &amp;typical segment of each</source>
        <translation>Nur das jeweils &amp;typischste Segment</translation>
    </message>
    <message>
        <source>Add a Folder for Each Class</source>
        <translation>Einen Ordner je Klasse hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) of: %1.</source>
        <translation>
            <numerusform>%n Messung von: %1.</numerusform>
            <numerusform>%n Messungen von: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>the only one; or such as DE, or 1,2</source>
        <translation>der einzige; oder etwa DE oder 1,2</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>Rate (Hz)</translation>
    </message>
    <message>
        <source>the files&apos; own</source>
        <translation>laut Datei</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Messstelle</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>modescope::AddReferenceDialog</name>
    <message>
        <source>This is the machine in &amp;good condition</source>
        <translation>Dies ist die Maschine in &amp;gutem Zustand</translation>
    </message>
    <message>
        <source>Only its most &amp;typical segment</source>
        <translation>Nur das &amp;typischste Segment</translation>
    </message>
    <message>
        <source>Add to the Library</source>
        <translation>Zur Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>such as &quot;healthy&quot; or &quot;inner race&quot;</source>
        <translation>etwa „intakt“ oder „Innenring“</translation>
    </message>
    <message>
        <source> samples</source>
        <translation> Werte</translation>
    </message>
    <message>
        <source>Recordings are compared in pieces of this length. The first addition sets it for the whole library. It should cover at least three turns of the shaft.</source>
        <translation>Messungen werden in Stücken dieser Länge verglichen. Das erste Hinzufügen legt sie für die ganze Bibliothek fest. Sie sollte mindestens drei Umdrehungen der Welle umfassen.</translation>
    </message>
    <message>
        <source>Add to a new library…</source>
        <translation>Zu neuer Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>%1, %2, from %3 to %4</source>
        <translation>%1, %2, von %3 bis %4</translation>
    </message>
    <message>
        <source>&amp;Condition</source>
        <translation>&amp;Zustand</translation>
    </message>
    <message>
        <source>&amp;Segment</source>
        <translation>&amp;Segment</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notizen</translation>
    </message>
    <message>
        <source>A recording is called healthy only if it lies within the spread of the healthy references.</source>
        <translation>Eine Messung gilt nur als intakt, wenn sie innerhalb der Streuung der intakten Referenzen liegt.</translation>
    </message>
    <message numerus="yes">
        <source>It gives %n reference(s) of %1 samples.</source>
        <translation>
            <numerusform>Das ergibt %n Referenz mit %1 Werten.</numerusform>
            <numerusform>Das ergibt %n Referenzen mit %1 Werten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The selection has %1 samples, but a reference needs %2. Select more.</source>
        <translation>Die Auswahl hat %1 Werte, eine Referenz braucht aber %2. Wählen Sie mehr aus.</translation>
    </message>
</context>
<context>
    <name>modescope::Autosave</name>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>Ungespeicherte Arbeit würde einen Absturz nicht überstehen: %1</translation>
    </message>
</context>
<context>
    <name>modescope::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>modescope::BatchSession</name>
    <message>
        <source>Analysing the batch</source>
        <translation>Stapel wird analysiert</translation>
    </message>
    <message>
        <source>Following the trend</source>
        <translation>Trend wird verfolgt</translation>
    </message>
    <message>
        <source>Drawing the trend</source>
        <translation>Trend wird gezeichnet</translation>
    </message>
    <message>
        <source>It does not state its sample rate.</source>
        <translation>Die Datei nennt keine Abtastrate.</translation>
    </message>
    <message>
        <source>It has several channels.</source>
        <translation>Die Datei hat mehrere Kanäle.</translation>
    </message>
</context>
<context>
    <name>modescope::CatalogueDialog</name>
    <message>
        <source>Bearings</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Bearing Catalogue</source>
        <translation>Lagerkatalog</translation>
    </message>
    <message>
        <source>Use this bearing</source>
        <translation>Dieses Lager verwenden</translation>
    </message>
    <message>
        <source>Edit my own table</source>
        <translation>Eigene Tabelle bearbeiten</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>Bearings of one designation differ from maker to maker. Add yours to %1, a row each, with either the geometry or the four multiples.</source>
        <translation>Lager gleicher Bezeichnung unterscheiden sich je nach Hersteller. Tragen Sie Ihre in %1 ein, je eine Zeile, mit der Geometrie oder den vier Vielfachen.</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
</context>
<context>
    <name>modescope::CurationResults</name>
    <message>
        <source>Checking the library</source>
        <translation>Bibliothek wird geprüft</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>Karte wird gezeichnet</translation>
    </message>
</context>
<context>
    <name>modescope::DiagnosisResults</name>
    <message>
        <source>Choosing the references</source>
        <translation>Referenzen werden gewählt</translation>
    </message>
    <message>
        <source>Preparing the references</source>
        <translation>Referenzen werden vorbereitet</translation>
    </message>
    <message>
        <source>Diagnosing</source>
        <translation>Diagnose läuft</translation>
    </message>
    <message>
        <source>Drawing the distances</source>
        <translation>Abstände werden gezeichnet</translation>
    </message>
    <message>
        <source>Comparing spectra</source>
        <translation>Spektren werden verglichen</translation>
    </message>
    <message>
        <source>Comparing densities</source>
        <translation>Dichten werden verglichen</translation>
    </message>
    <message>
        <source>Fitting AR models</source>
        <translation>AR-Modelle werden angepasst</translation>
    </message>
    <message>
        <source>Listing the AR features</source>
        <translation>AR-Merkmale werden aufgelistet</translation>
    </message>
</context>
<context>
    <name>modescope::DiagnosisView</name>
    <message>
        <source>AR features and distances</source>
        <translation>AR-Merkmale und Abstände</translation>
    </message>
    <message>
        <source>SD curves</source>
        <translation>SD-Kurven</translation>
    </message>
    <message>
        <source>Lower is more alike. Click a point to select its segment.</source>
        <translation>Niedriger heißt ähnlicher. Ein Klick auf einen Punkt wählt sein Segment.</translation>
    </message>
    <message>
        <source>This was in fact…</source>
        <translation>Tatsächlich war es…</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Clear: within the spread of several references, and far from every other class. Likely: much nearer to one class than to any other. Uncertain: check it against the evidence. Unlike conditions lower it.</source>
        <translation>Eindeutig: innerhalb der Streuung mehrerer Referenzen und fern von jeder anderen Klasse. Wahrscheinlich: einer Klasse viel näher als jeder anderen. Unsicher: Prüfen Sie es an den Belegen. Abweichende Betriebsbedingungen senken die Konfidenz.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Band spectra</source>
        <translation>Bandspektren</translation>
    </message>
    <message>
        <source>IMF densities</source>
        <translation>IMF-Dichten</translation>
    </message>
    <message>
        <source>Densities</source>
        <translation>Dichten</translation>
    </message>
    <message>
        <source>AR-SVM table</source>
        <translation>AR-SVM-Tabelle</translation>
    </message>
    <message>
        <source>AR orders</source>
        <translation>AR-Ordnungen</translation>
    </message>
    <message>
        <source>Final prediction errors</source>
        <translation>Finale Vorhersagefehler</translation>
    </message>
    <message>
        <source>Ranked distances</source>
        <translation>Rangfolge der Abstände</translation>
    </message>
    <message>
        <source>Choose a class to see what sets the recording apart from it.</source>
        <translation>Wählen Sie eine Klasse, um zu sehen, was die Messung von ihr unterscheidet.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>Abstand (Ø)</translation>
    </message>
</context>
<context>
    <name>modescope::EvaluationSession</name>
    <message>
        <source>Decomposing the recordings</source>
        <translation>Messungen werden zerlegt</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Bewertung läuft</translation>
    </message>
</context>
<context>
    <name>modescope::EvaluationView</name>
    <message>
        <source>Accuracy of each method</source>
        <translation>Trefferquote je Methode</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Segments of the cell</source>
        <translation>Segmente der Zelle</translation>
    </message>
    <message>
        <source>Verdicts by confidence</source>
        <translation>Urteile nach Konfidenz</translation>
    </message>
    <message>
        <source>Choose a method to see its confusion matrix, curves and verdicts.</source>
        <translation>Wählen Sie eine Methode, um ihre Konfusionsmatrix, Kurven und Urteile zu sehen.</translation>
    </message>
    <message>
        <source>Accuracy of each class</source>
        <translation>Trefferquoten</translation>
    </message>
    <message>
        <source>Curves of each class</source>
        <translation>Kurven je Klasse</translation>
    </message>
    <message>
        <source>Parts of the evaluation</source>
        <translation>Teile der Bewertung</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Export the papers&apos; figures…</source>
        <translation>Abbildungen der Artikel exportieren…</translation>
    </message>
    <message>
        <source>Save each segment&apos;s result…</source>
        <translation>Ergebnis je Segment speichern…</translation>
    </message>
    <message>
        <source>How often the verdict on a whole recording was right, by its confidence. Matching nothing is right only for a class that was left out of the library: choose that under Advanced.</source>
        <translation>Wie oft das Urteil über eine ganze Messung richtig war, nach seiner Konfidenz. „Kein Treffer“ ist nur für eine Klasse richtig, die aus der Bibliothek ausgelassen wurde: Wählen Sie das unter „Erweitert“.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>In draws</source>
        <translation>In Ziehungen</translation>
    </message>
    <message>
        <source>Choose a cell to list its segments.</source>
        <translation>Wählen Sie eine Zelle, um ihre Segmente aufzulisten.</translation>
    </message>
    <message>
        <source>Segments of %1 that were taken for %2. Double-click one to open it.</source>
        <translation>Segmente von %1, die für %2 gehalten wurden. Ein Doppelklick öffnet eines.</translation>
    </message>
    <message>
        <source>Save the Results</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
</context>
<context>
    <name>modescope::ExportDialog</name>
    <message>
        <source>Drawing the preview</source>
        <translation>Vorschau wird gezeichnet</translation>
    </message>
    <message>
        <source>Export the Papers&apos; Figures</source>
        <translation>Abbildungen der Fachartikel exportieren</translation>
    </message>
    <message>
        <source>Export the Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Preview of</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>All of them are saved, each in a file of its own.</source>
        <translation>Alle werden gespeichert, jede in einer eigenen Datei.</translation>
    </message>
    <message>
        <source>The whole figure, or one of its panels.</source>
        <translation>Die ganze Abbildung oder eines ihrer Teilbilder.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save all…</source>
        <translation>Alle &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Its data as a CSV table (*.csv)</source>
        <translation>Daten als CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>%1 exists. Choose another name or folder.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen oder Ordner.</translation>
    </message>
</context>
<context>
    <name>modescope::ImportDialog</name>
    <message>
        <source>Reading the first rows</source>
        <translation>Erste Zeilen werden gelesen</translation>
    </message>
    <message>
        <source>Also open the other files of this kind in the folder</source>
        <translation>Auch die anderen Dateien dieser Art im Ordner öffnen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Erste Zeilen</translation>
    </message>
    <message>
        <source>First samples</source>
        <translation>Erste Werte</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>These are the choices that you made for %1. Check that they hold here too.</source>
        <translation>Dies sind Ihre Angaben für %1. Prüfen Sie, ob sie auch hier gelten.</translation>
    </message>
    <message numerus="yes">
        <source>The same for the %n other file(s) of this kind being opened</source>
        <translation>
            <numerusform>Ebenso für %n weitere Datei dieser Art, die geöffnet wird</numerusform>
            <numerusform>Ebenso für %n weitere Dateien dieser Art, die geöffnet werden</numerusform>
        </translation>
    </message>
    <message>
        <source>The file does not state its sample rate. Give it, or choose the time column and its unit.</source>
        <translation>Die Datei nennt keine Abtastrate. Geben Sie sie an, oder wählen Sie die Zeitspalte und ihre Einheit.</translation>
    </message>
    <message>
        <source>The time stamps jump. Spans between the jumps can be analysed as they are, or all of it after resampling.</source>
        <translation>Die Zeitstempel springen. Abschnitte zwischen den Sprüngen lassen sich unverändert analysieren, das Ganze nach einer Neuabtastung.</translation>
    </message>
</context>
<context>
    <name>modescope::ImportForm</name>
    <message>
        <source>Resample onto an even clock</source>
        <translation>Auf gleichmäßigen Takt neu abtasten</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>The unit of the time stamps.</source>
        <translation>Die Einheit der Zeitstempel.</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Change it if names or units show question marks.</source>
        <translation>Ändern Sie sie, wenn Namen oder Einheiten Fragezeichen zeigen.</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>For time stamps that are unevenly spaced. Holes of up to ten samples are filled by interpolation; longer ones stay gaps.</source>
        <translation>Für ungleichmäßige Zeitstempel. Löcher von bis zu zehn Werten werden interpoliert; längere bleiben Lücken.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>What stands between the cells of a row.</source>
        <translation>Was zwischen den Zellen einer Zeile steht.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Whether one and a half is written 1.5 or 1,5.</source>
        <translation>Ob anderthalb als 1.5 oder 1,5 geschrieben ist.</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>a decimal mark</comment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>The line that names the columns; 0 if there is none. The data start below it.</source>
        <translation>Die Zeile, die die Spalten benennt; 0, wenn es keine gibt. Die Daten beginnen darunter.</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>Zeitspalte</translation>
    </message>
    <message>
        <source>The column of time stamps; 0 to take every column as a signal.</source>
        <translation>Die Spalte der Zeitstempel; 0, um jede Spalte als Signal zu nehmen.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>modescope::LibraryDocument</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Added %n reference(s) as %1.</source>
        <translation>
            <numerusform>%n Referenz als %1 hinzugefügt.</numerusform>
            <numerusform>%n Referenzen als %1 hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Reference(s)</source>
        <translation>
            <numerusform>%n Referenz entfernen</numerusform>
            <numerusform>%n Referenzen entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n reference(s). Edit ▸ Undo brings it/them back.</source>
        <translation>
            <numerusform>%n Referenz entfernt. Bearbeiten ▸ Rückgängig holt sie zurück.</numerusform>
            <numerusform>%n Referenzen entfernt. Bearbeiten ▸ Rückgängig holt sie zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Relabel as %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>They are now in the class %1. Edit ▸ Undo takes that back.</source>
        <translation>Die Referenzen sind jetzt in der Klasse %1. Bearbeiten ▸ Rückgängig nimmt das zurück.</translation>
    </message>
    <message>
        <source>Reading the library</source>
        <translation>Bibliothek wird gelesen</translation>
    </message>
    <message>
        <source>Another program has changed the library.</source>
        <translation>Ein anderes Programm hat die Bibliothek geändert.</translation>
    </message>
    <message>
        <source>Saving the library</source>
        <translation>Bibliothek wird gespeichert</translation>
    </message>
</context>
<context>
    <name>modescope::LibraryModel</name>
    <message>
        <source>Class and source</source>
        <translation>Klasse und Quelle</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Zeitsignal</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s)</source>
        <translation>
            <numerusform>%n Referenz</numerusform>
            <numerusform>%n Referenzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>Reference %1, from %2. Untick it to switch it off.</source>
        <translation>Referenz %1, aus %2. Entfernen Sie das Häkchen, um sie auszuschalten.</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Mark as Healthy or Not</source>
        <translation>Als intakt oder nicht markieren</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>modescope::MachineResults</name>
    <message>
        <source>Reading the tachometer</source>
        <translation>Tacho wird gelesen</translation>
    </message>
    <message>
        <source>Looking for bearing faults</source>
        <translation>Lagerschäden werden gesucht</translation>
    </message>
    <message>
        <source>Computing the envelope spectrum</source>
        <translation>Hüllkurvenspektrum wird berechnet</translation>
    </message>
    <message>
        <source>Measuring the level</source>
        <translation>Pegel wird gemessen</translation>
    </message>
    <message>
        <source>Tracking orders</source>
        <translation>Ordnungsanalyse läuft</translation>
    </message>
    <message>
        <source>Drawing the orders</source>
        <translation>Ordnungen werden gezeichnet</translation>
    </message>
    <message>
        <source>Drawing the average</source>
        <translation>Mittelung wird gezeichnet</translation>
    </message>
</context>
<context>
    <name>modescope::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>modescope::ModeResults</name>
    <message>
        <source>Decomposing</source>
        <translation>Zerlegung läuft</translation>
    </message>
    <message>
        <source>Computing densities and spectra</source>
        <translation>Dichten und Spektren werden berechnet</translation>
    </message>
    <message>
        <source>Measuring the modes</source>
        <translation>Moden werden vermessen</translation>
    </message>
    <message>
        <source>Summing the modes</source>
        <translation>Moden werden summiert</translation>
    </message>
    <message>
        <source>Computing the Hilbert spectrum</source>
        <translation>Hilbert-Spektrum wird berechnet</translation>
    </message>
</context>
<context>
    <name>modescope::OverviewStrip</name>
    <message>
        <source>Whole recording</source>
        <translation>Ganze Messung</translation>
    </message>
    <message>
        <source>Drag the selection or its edges, or draw a new one. The wheel zooms.</source>
        <translation>Ziehen Sie die Auswahl oder ihre Ränder, oder ziehen Sie eine neue auf. Das Mausrad zoomt.</translation>
    </message>
</context>
<context>
    <name>modescope::ParameterForm</name>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Standard wiederherstellen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>modescope::ProjectDocument</name>
    <message>
        <source>the unsaved work</source>
        <translation>Die ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>%1 is in the project already. Close it there first, or choose another file.</source>
        <translation>%1 ist bereits im Projekt. Schließen Sie die Datei dort zuerst, oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>%1 was not saved, since that was cancelled.</source>
        <translation>%1 wurde nicht gespeichert, da das abgebrochen wurde.</translation>
    </message>
    <message>
        <source>Saved %1, without the simulated example.</source>
        <translation>%1 gespeichert, ohne das simulierte Beispiel.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Checking the project</source>
        <translation>Projekt wird geprüft</translation>
    </message>
</context>
<context>
    <name>modescope::RatePrompt</name>
    <message>
        <source>Missing sample rate</source>
        <translation>Fehlende Abtastrate</translation>
    </message>
    <message>
        <source>Use this rate</source>
        <translation>Diese Rate verwenden</translation>
    </message>
    <message>
        <source>%1 does not state its sample rate, and every frequency depends on it. You will find it in the recorder&apos;s settings or in the data set&apos;s description.</source>
        <translation>%1 nennt keine Abtastrate, und jede Frequenz hängt von ihr ab. Sie finden sie in den Einstellungen des Messgeräts oder in der Beschreibung des Datensatzes.</translation>
    </message>
    <message>
        <source>The field holds the rate that you gave for %1.</source>
        <translation>Das Feld enthält die Rate, die Sie für %1 angegeben haben.</translation>
    </message>
    <message>
        <source>How fast was it sampled?</source>
        <translation>Wie schnell wurde abgetastet?</translation>
    </message>
    <message>
        <source>Use it for all %1 without one</source>
        <translation>Für alle %1 ohne Rate verwenden</translation>
    </message>
</context>
<context>
    <name>modescope::RecordingsPanel</name>
    <message>
        <source>Recordings</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Close Recording</source>
        <translation>Messung schließen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>%1 is in the library as %2.</source>
        <translation>%1 ist als %2 in der Bibliothek.</translation>
    </message>
    <message>
        <source>Ticked channels are diagnosed together, and are added to a library together.</source>
        <translation>Angehakte Kanäle werden gemeinsam diagnostiziert und gemeinsam zu einer Bibliothek hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>modescope::ReferenceList</name>
    <message>
        <source>References</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>Double-click a label or a detail to change it; on a class&apos;s row, for all of its references.</source>
        <translation>Ein Doppelklick ändert eine Bezeichnung oder Angabe; in der Zeile einer Klasse für alle ihre Referenzen.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Relabel or merge…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Rename a class, merge the chosen classes, or move references to another.</source>
        <translation>Eine Klasse umbenennen, die gewählten Klassen zusammenführen oder Referenzen in eine andere verschieben.</translation>
    </message>
    <message>
        <source>On or off</source>
        <translation>Ein/aus</translation>
    </message>
    <message>
        <source>References that are switched off are kept, but do not compete.</source>
        <translation>Ausgeschaltete Referenzen bleiben erhalten, nehmen aber nicht teil.</translation>
    </message>
    <message>
        <source>Open source</source>
        <translation>Quelle öffnen</translation>
    </message>
    <message>
        <source>Open the recording that it came from, and select it there.</source>
        <translation>Die Messung öffnen, aus der sie stammt, und sie dort auswählen.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Write the chosen classes as a new library.</source>
        <translation>Die gewählten Klassen als neue Bibliothek schreiben.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the chosen classes or references. This can be undone.</source>
        <translation>Die gewählten Klassen oder Referenzen entfernen. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Relabel or Merge</source>
        <translation>Umbenennen oder zusammenführen</translation>
    </message>
    <message>
        <source>A new label, or that of the class to join:</source>
        <translation>Eine neue Bezeichnung oder die der aufnehmenden Klasse:</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>A simulated reference has no file to open.</source>
        <translation>Eine simulierte Referenz hat keine Datei zum Öffnen.</translation>
    </message>
    <message>
        <source>Export the Chosen Classes</source>
        <translation>Gewählte Klassen exportieren</translation>
    </message>
    <message>
        <source>Libraries (*.mslib)</source>
        <translation>Bibliotheken (*.mslib)</translation>
    </message>
</context>
<context>
    <name>modescope::ReportDialog</name>
    <message>
        <source>Gathering the evidence</source>
        <translation>Belege werden gesammelt</translation>
    </message>
    <message>
        <source>Setting the pages</source>
        <translation>Seiten werden gesetzt</translation>
    </message>
    <message>
        <source>Recommended action</source>
        <translation>Empfohlene Maßnahme</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>An image for the first page.</source>
        <translation>Ein Bild für die erste Seite.</translation>
    </message>
    <message>
        <source>Choose a Logo</source>
        <translation>Logo wählen</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>Choose a logo…</source>
        <translation>Logo wählen…</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Anlage</translation>
    </message>
    <message>
        <source>What was measured, as the reader knows it.</source>
        <translation>Was gemessen wurde, so wie der Leser es kennt.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>The analyst.</source>
        <translation>Der Analyst.</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>Vorschlag verwenden</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Ihr Kommentar</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Kapitel</translation>
    </message>
</context>
<context>
    <name>modescope::ResultArea</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>Dies lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>The work was stopped before it had finished.</source>
        <translation>Die Arbeit wurde vor ihrem Ende angehalten.</translation>
    </message>
</context>
<context>
    <name>modescope::Results</name>
    <message>
        <source>Reading the channel</source>
        <translation>Kanal wird gelesen</translation>
    </message>
    <message>
        <source>Computing spectra</source>
        <translation>Spektren werden berechnet</translation>
    </message>
</context>
<context>
    <name>modescope::SelectionForm</name>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Most typical</source>
        <translation>Typischste</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>The selection&apos;s first sample, counted from 0</source>
        <translation>Der erste Wert der Auswahl, ab 0 gezählt</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>The selection&apos;s length</source>
        <translation>Die Länge der Auswahl</translation>
    </message>
    <message>
        <source>Add selection as…</source>
        <translation>Auswahl hinzufügen als…</translation>
    </message>
</context>
<context>
    <name>modescope::SettingsPanel</name>
    <message>
        <source>Hilbert spectrum</source>
        <translation>Hilbert-Spektrum</translation>
    </message>
    <message>
        <source>Decomposition</source>
        <translation>Zerlegung</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Bearing faults</source>
        <translation>Lagerschäden</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>All recordings</source>
        <translation>Alle Messungen</translation>
    </message>
    <message>
        <source>Overall level</source>
        <translation>Gesamtpegel</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Getriebe</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Aus Ordner…</translation>
    </message>
    <message>
        <source>From a list…</source>
        <translation>Aus Liste…</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Settings of each method</source>
        <translation>Einstellungen je Methode</translation>
    </message>
</context>
<context>
    <name>modescope::SpectrumResults</name>
    <message>
        <source>Computing the spectrum</source>
        <translation>Spektrum wird berechnet</translation>
    </message>
</context>
<context>
    <name>modescope::StartPage</name>
    <message>
        <source>Find what is wrong with a machine from its vibration.</source>
        <translation>Erkennen Sie an den Schwingungen, was einer Maschine fehlt.</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>Messung öffnen…</translation>
    </message>
    <message>
        <source>CSV, xlsx, WAV, MAT, UFF, TDMS, LVM or NumPy. You can also drop files, a folder or a project on this window.</source>
        <translation>CSV, xlsx, WAV, MAT, UFF, TDMS, LVM oder NumPy. Sie können auch Dateien, einen Ordner oder ein Projekt auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Many recordings in one table, worst first, and one machine&apos;s trend over time.</source>
        <translation>Viele Messungen in einer Tabelle, die schlechtesten zuerst, und der Trend einer Maschine über die Zeit.</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>A simulated gear drive in five conditions, with a library that is ready to use.</source>
        <translation>Ein simulierter Getriebeantrieb in fünf Zuständen, mit einer fertigen Bibliothek.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>modescope::StatusBar</name>
    <message>
        <source>Readout</source>
        <translation>Ablesewerte</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1× shaft speed</source>
        <translation>%1× Drehfrequenz</translation>
    </message>
    <message>
        <source>unit unknown</source>
        <translation>Einheit unbekannt</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>%1 von %2 ausgewählt</translation>
    </message>
</context>
<context>
    <name>modescope::TableView</name>
    <message>
        <source>Copy Table</source>
        <translation>Tabelle kopieren</translation>
    </message>
</context>
<context>
    <name>modescope::Thumbnails</name>
    <message>
        <source>Drawing the references</source>
        <translation>Referenzen werden gezeichnet</translation>
    </message>
</context>
<context>
    <name>modescope::Workbench</name>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Use them here</source>
        <translation>Hier verwenden</translation>
    </message>
    <message>
        <source>No recording is open</source>
        <translation>Keine Messung ist geöffnet</translation>
    </message>
    <message>
        <source>Open one, or drop it on this window.</source>
        <translation>Öffnen Sie eine, oder ziehen Sie sie auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>Messung öffnen…</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Moden</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>Spektren</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Schäden</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Getriebe</translation>
    </message>
    <message>
        <source>A diagnosis needs references</source>
        <translation>Eine Diagnose braucht Referenzen</translation>
    </message>
    <message>
        <source>Modescope names the known condition that a recording is most like. Open a recording of each condition that you know, and add one stretch of it to a library.</source>
        <translation>Modescope nennt den bekannten Zustand, dem eine Messung am meisten ähnelt. Öffnen Sie von jedem Ihnen bekannten Zustand eine Messung, und fügen Sie ein Stück davon zu einer Bibliothek hinzu.</translation>
    </message>
    <message>
        <source>Add the selection as…</source>
        <translation>Auswahl hinzufügen als…</translation>
    </message>
    <message>
        <source>Open a library…</source>
        <translation>Bibliothek öffnen…</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>How well do the methods tell your conditions apart?</source>
        <translation>Wie gut unterscheiden die Methoden Ihre Zustände?</translation>
    </message>
    <message>
        <source>Choose a folder that has a folder of recordings for each condition, or a table with the columns &quot;file&quot; and &quot;label&quot;. Some segments become references, and the others are diagnosed.</source>
        <translation>Wählen Sie einen Ordner mit einem Ordner von Messungen je Zustand oder eine Tabelle mit den Spalten „file“ und „label“. Einige Segmente werden Referenzen, die anderen werden diagnostiziert.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose a list…</source>
        <translation>Liste wählen…</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>For %1 you chose: %2.</source>
        <translation>Für %1 haben Sie gewählt: %2.</translation>
    </message>
</context>
<context>
    <name>modescope::Workspace</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Opening the files</source>
        <translation>Die Dateien werden geöffnet</translation>
    </message>
    <message>
        <source>Opening the other files</source>
        <translation>Die anderen Dateien werden geöffnet</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n more file(s).</source>
        <translation>
            <numerusform>%n weitere Datei geöffnet.</numerusform>
            <numerusform>%n weitere Dateien geöffnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of another kind was/were left out.</source>
        <translation>
            <numerusform>%n anderer Art wurde ausgelassen.</numerusform>
            <numerusform>%n anderer Art wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Simulating the example</source>
        <translation>Beispiel wird simuliert</translation>
    </message>
    <message>
        <source>%1 is used for real recordings. The example keeps its own library.</source>
        <translation>%1 wird für echte Messungen verwendet. Das Beispiel behält seine eigene Bibliothek.</translation>
    </message>
</context>
</TS>
