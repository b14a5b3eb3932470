## Why a team Swiss was paired as it was

team-has-bye = { $team } bay geçiyor; puanı { $score }. Bay, alabilecek en alttaki takıma verilir: önce puana, sonra en çok maç oynayana, sonra başlangıç sırasında en sondakine bakılır.
team-passed-over-for-bye =
    { $cause ->
        [barred] { $team } bay geçemez: daha önce bay geçti ya da oynamadan maç kazandı.
       *[needed] { $team } bay geçemez: o zaman diğer takımların hepsi eşlendirilemezdi.
    }
teams-on-same-score = { $team } ile { $other_team } aynı puanda: { $score }.
team-moved-up =
    { $team } ({ $score }), { $other_team } ({ $other_score }) ile oynamak için yukarı alındı, çünkü { $cause ->
        [odd] o puanda tek sayıda takım kalmıştı.
        [met] o puandaki takımların hepsi birbiriyle eşlendirilemiyordu.
       *[rest] yoksa alttaki takımların hepsi eşlendirilemezdi.
    }
team-has-virtual-points = { $team } takımının puanında, yalnızca eşlendirmede sayılan { $points } hızlandırma puanı var.
teams-not-paired =
    { $team } ile { $other_team } karşılaşmıyor: { $cause ->
        [met] daha önce oynadılar.
        [apart] birbirinden ayrı tutuluyorlar.
        [out] o takımın bu turda maçı yok.
        [bracket] takımlar puana göre yukarıdan aşağıya eşlendirilir ve bu ikisi başka yerde gerekliydi.
        [rest] o zaman gruplarındaki diğer takımların hepsi eşlendirilemezdi.
        [colours] o zaman grupta renkler daha kötü dağılırdı.
        [floats] o zaman daha çok takım üst üste iki tur farklı puandan rakiple oynardı.
       *[order] aynı derecede iyi eşlendirmeler arasında başlangıç sırası karar verir.
    }
team-has-white =
    { $team } 1. masada beyaz: { $rule ->
        [initial-colour] iki takım da henüz oynamadı; renkler başlangıç sırasına göre dönüşümlü verilir.
        [preference] böylece sırası gelen renk verilmiş oluyor.
        [stronger-preference] iki takımın da aynı renkte sırası gelmişti; hakkı güçlü olan alır.
        [fewer-whites] oynadığı maçlara göre { $other_team } takımından daha az beyaz oldu.
        [last-difference] iki takımın renkleri en son farklı olduğunda siyahtı.
        [first-team-preference] iki takımın da aynı renkte sırası gelmişti; üstteki takım alır.
       *[alternation] renkler son maça göre değişir; önce üstteki takımınki.
    }

## Team tie-breaks

tiebreak-not-for-teams = { $code } eşitlik bozması reyting ister, takımların ise reytingi yoktur. Başkalarını seçin, örneğin `game points, direct encounter, board count`.
too-few-rounds-for-sssc = Bu kadar masa için bu kadar az turla SSSC hesaplanamaz. Başka bir eşitlik bozma seçin, örneğin `BH`.
tiebreak-name-mpts = Maç puanı
tiebreak-about-mpts = Kazanılan ve berabere biten maçların puanları.
tiebreak-name-gpts = Oyun puanı
tiebreak-about-gpts = Bütün masalardan alınan puanların toplamı.
tiebreak-name-mpvgp = İkincil puan
tiebreak-about-mpvgp = Önce maç puanına bakılıyorsa oyun puanı, önce oyun puanına bakılıyorsa maç puanı.
tiebreak-name-emmsb = Sonneborn-Berger (maç × maç puanı)
tiebreak-about-emmsb = Her rakibin maç puanı ile ondan alınan maç puanının çarpımlarının toplamı.
tiebreak-name-emgsb = Sonneborn-Berger (maç × oyun puanı)
tiebreak-about-emgsb = Her rakibin maç puanı ile ondan alınan oyun puanının çarpımlarının toplamı.
tiebreak-name-egmsb = Sonneborn-Berger (oyun × maç puanı)
tiebreak-about-egmsb = Her rakibin oyun puanı ile ondan alınan maç puanının çarpımlarının toplamı.
tiebreak-name-eggsb = Sonneborn-Berger (oyun × oyun puanı)
tiebreak-about-eggsb = Her rakibin oyun puanı ile ondan alınan oyun puanının çarpımlarının toplamı.
tiebreak-name-sssc = Puan ve rakip gücü
tiebreak-about-sssc = İkincil puan ile rakiplerin gücü için Buchholz’un bir bölümünün toplamı.
tiebreak-name-bc = Masa sayımı
tiebreak-about-bc = Her masanın numarası ile puanının çarpımlarının toplamı. Oyun puanı eşit takımlarda düşük olan kazanır.
tiebreak-name-tbr = Üst masa sonuçları
tiebreak-about-tbr = 1. masadaki puanlar; eşitse 2. masadakiler ve böyle devam eder.
tiebreak-name-bbe = Alt masa elemesi
tiebreak-about-bbe = Son masa dışındaki puanlar; eşitse son iki masa dışındakiler ve böyle devam eder.
tiebreak-name-ede = Genişletilmiş aralarındaki maç
tiebreak-about-ede = Eşit takımlar aralarındaki maçlara göre sıralanır: önce ana puana, sonra diğerine göre.
tiebreak-name-edebt = Aralarındaki maç, masa sayımı, üst masa
tiebreak-about-edebt = Genişletilmiş aralarındaki maç; sonra iki takım için kendi maçlarında masa sayımı ve üst masa sonuçları.
tiebreak-name-edebb = Aralarındaki maç, masa sayımı, alt masa
tiebreak-about-edebb = Genişletilmiş aralarındaki maç; sonra iki takım için kendi maçlarında masa sayımı ve alt masa elemesi.
tiebreak-name-edet = Aralarındaki maç, üst masa
tiebreak-about-edet = Genişletilmiş aralarındaki maç; sonra iki takım için kendi maçlarında üst masa sonuçları.
tiebreak-name-edeb = Aralarındaki maç, alt masa
tiebreak-about-edeb = Genişletilmiş aralarındaki maç; sonra iki takım için kendi maçlarında alt masa elemesi.
tiebreak-name-in-mp = { $name } (maç puanıyla)
tiebreak-about-in-mp = Maç puanıyla hesaplanır.
tiebreak-name-in-gp = { $name } (oyun puanıyla)
tiebreak-about-in-gp = Oyun puanıyla hesaplanır.

## A team report file (TRF)

trf-column-match = Maç
trf-has-no-teams = Bu bir takım turnuvası, ama kimin hangi takımda olduğunu söyleyen `310` ya da `013` satırı yok. Takımlarla birlikte yeniden dışa aktarın.
trf-bad-team-record = { $line }. satır, { $record } kaydının düzenine uymuyor. Boşluk kullanarak şöyle yazın: `{ $example }`.
trf-unknown-team = { $line }. satırda geçen { $number } numaralı takımın `310` ya da `013` satırı yok. Numarayı düzeltin ya da takımı ekleyin.
trf-team-repeated = { $line }. satır: { $number } takım numarası zaten kullanılmış. Her takıma ayrı numara verin.
trf-player-in-two-teams = { $line }. satır: { $number } numaralı oyuncu zaten bir takımda. Her oyuncuyu bir kez yazın.
trf-player-without-team = { $line }. satır: bu oyuncunun { $round }. turda oyunu var ama takımı yok. Numarasını takımın satırına ekleyin.
trf-match-mismatch =
    { $round }. tur, { $name }: { $cause ->
        [opponents] oyunlarının hepsi tek bir rakip takıma karşı değil. Takımların oyuncularını ve rakip numaralarını denetleyin.
        [bye] hem bay geçiyor hem maçı var. `240` ya da `320` satırını düzeltin.
        [forfeit] maçı hükmen olarak işaretli ama oynanmış bir oyunu var. `330` satırını düzeltin.
        [boards] maçında turnuvadakinden çok masa var. `352` satırını ya da oyunları düzeltin.
       *[line-up] kadrolar oyunlarla uyuşmuyor. Maçın `300` satırlarını düzeltin.
    }
trf-team-round-robin-off-table = { $round }. tur bu takım numaralarıyla Berger tablosuna uymuyor; sonraki tur tablodan alınamaz. Takımları yeniden numaralayın ya da ligin kendi fikstürünü izleyin.
trf-teams-cannot-be-paired = { $round }. tur kurallara göre eşlendirilemiyor: çok fazla takım daha önce karşılaşmış, bay geçmiş ya da ayrı tutuluyor. Hakem elle eşlendirmeli ya da turnuvayı bitirmeli.
trf-team-taken-as-absent = { $round }. tur: { $name } takımının maçı da bayı da yok, bu yüzden puan almıyor. Bay geçtiyse bir `320` satırına yazın.
trf-empty-board-win-assumed = { $round }. tur: { $name } boş masaya karşı kazanmış sayıldı; dosyada bu yalnızca puanından anlaşılıyor.
trf-early-forfeit-ignored = { $round }. tur henüz eşlendirilmedi, bu yüzden `330` satırındaki hükmen sonuç henüz sayılmıyor.
